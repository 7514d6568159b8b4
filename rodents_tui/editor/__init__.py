"""The work in the editor: its changes, its file, its drafts and its verdict."""
