"""The canvas, its textures, and what is drawn with: boxes, shapes, lettering and the theme."""
