"""Every sentence that a player reads. No pygame."""
