"""What outlives a run: statistics, settings and the unfinished game. No pygame."""
