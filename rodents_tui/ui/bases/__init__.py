"""The classes that screens are built on. None is a screen by itself."""
