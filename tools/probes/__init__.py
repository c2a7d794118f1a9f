"""The benchmark's measurements of the game. Each runs in a process of its own and prints JSON."""
