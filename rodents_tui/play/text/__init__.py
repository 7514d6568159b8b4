"""What the game says to the player, as plain data that needs no widget."""
