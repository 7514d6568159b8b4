"""Running a function elsewhere, so that a search never holds up a key."""
