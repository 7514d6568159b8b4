"""Search on the core itself, which plays any piece: words, voles, and those of other packages."""
