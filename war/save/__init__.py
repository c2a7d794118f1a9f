"""Reads and writes the game's model. No pygame."""
