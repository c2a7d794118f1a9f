"""The ladder of rivals, and its ending."""
