"""Scripts for developers. Run one from the checkout with `python -m tools.NAME`."""
