"""The first campaign's rules as bitboards, and the searches that they make fast."""
