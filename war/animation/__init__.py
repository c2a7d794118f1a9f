"""What moves when: events become timelines, which are sampled. No pygame."""
