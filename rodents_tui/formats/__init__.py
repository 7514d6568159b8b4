"""Text to levels and back, one module per format."""
