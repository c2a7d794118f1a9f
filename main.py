import multiprocessing
import sys

from war.cli import main

if __name__ == "__main__":
    # In the download, `simulate` starts each worker by running this same program again.
    multiprocessing.freeze_support()
    sys.exit(main())
