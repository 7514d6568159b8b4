"""Widgets draw state and show events. They decide no rule and hold no game state."""
