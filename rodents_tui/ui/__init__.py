"""The Textual app. Not a public API."""
