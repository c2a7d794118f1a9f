"""Everything that reaches the screen or the speakers."""
