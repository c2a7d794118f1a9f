"""Translates, and makes words fit to be shown or spoken. It imports nothing else of the game's."""
