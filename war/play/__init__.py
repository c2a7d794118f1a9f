"""The game in play, and who is playing it. No pygame."""
