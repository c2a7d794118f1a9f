"""How a game looks."""
