import os

# Or pygame's greeting comes out after pytest's count.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
