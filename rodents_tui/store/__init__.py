"""What a player keeps between runs: progress, saved games and settings. Not a public API."""
