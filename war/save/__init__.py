"""What outlives a run: statistics, history, settings and unfinished games. No pygame."""
