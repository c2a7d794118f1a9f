"""War, the card game. The command line is the public interface; these modules are not."""

__version__ = "2.0.0"
