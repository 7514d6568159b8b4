"""The level editor: its screens, and the widgets and base classes that only they use."""
