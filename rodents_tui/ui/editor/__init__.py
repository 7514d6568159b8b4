"""The level editor: its screens, and the widgets that only they use."""
