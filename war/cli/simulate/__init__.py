"""Games without a window: one in full, or the figures of many."""
