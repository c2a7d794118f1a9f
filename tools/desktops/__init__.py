"""Real desktops on a virtual screen, and checks that use the game on them as a player would."""
