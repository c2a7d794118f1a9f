import sys

from war.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        # In the download, `simulate` starts each worker by running this same program again.
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
