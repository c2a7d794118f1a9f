"""How a game looks, on the board and in a replay."""
