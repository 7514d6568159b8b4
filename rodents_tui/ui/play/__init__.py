"""What lies behind the game screen: the level being played, its hints, and the words for it."""
