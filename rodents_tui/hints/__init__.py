"""Help for a stuck player: the next thing to do, how far to go back, or the least risky step."""
