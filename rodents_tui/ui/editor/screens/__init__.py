"""The editor's screens, one to a module."""
