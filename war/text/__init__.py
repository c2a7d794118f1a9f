"""Translates, and makes words fit to be shown or spoken. It imports no other package."""
