"""War, the card game. The command line is the public interface; these modules are not."""

__version__ = "3.0.0"
