"""The player's language, and the sentences that no declaration carries itself. No pygame."""
