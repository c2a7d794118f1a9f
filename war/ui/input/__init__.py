"""A device's event in, an action out."""
