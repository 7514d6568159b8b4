"""Progress, saved games and settings. Not a public API."""
