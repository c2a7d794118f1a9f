"""Buttons, tiles, the chart, the text field and notices."""
