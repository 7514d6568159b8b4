"""The level editor's screens, and the widgets and base classes that only they use."""
