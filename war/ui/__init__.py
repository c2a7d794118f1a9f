"""Draws widgets, and turns input into actions."""
