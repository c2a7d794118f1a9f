"""The window, sound and speech."""
