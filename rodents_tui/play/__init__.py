"""A level being played: sessions, stages, medals, streaks, and the words for them."""
