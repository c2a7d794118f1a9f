"""The rules of War. No pygame and no I/O."""
