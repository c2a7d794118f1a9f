"""The panels that open above a scene."""
