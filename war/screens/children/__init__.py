"""The way in to the children's game."""
