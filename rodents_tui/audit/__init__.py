"""The five gates that a good level passes, measured by search."""
