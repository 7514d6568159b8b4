"""The audit of a level: `gates` measures it, and `findings` is the report."""
