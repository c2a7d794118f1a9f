"""Who plays, their settings and progress, and the game in play. No pygame and no storage."""
