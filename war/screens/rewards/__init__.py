"""What a player has earned, shown once."""
