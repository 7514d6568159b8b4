"""Running a search elsewhere, so that it never holds up a key."""
