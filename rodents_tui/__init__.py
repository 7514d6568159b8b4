"""A puzzle game for the terminal. The rules are in `rodents_tui.core`."""

__version__ = "1.0.0"
__all__ = ["__version__"]
