"""One screen a module. A screen imports no other: it names a destination, and the app goes."""
