"""What Endless and the daily puzzle are built from: puzzles made to order, and their records."""
