"""Search, hints, the level audit and the generator."""
