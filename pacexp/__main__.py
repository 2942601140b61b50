"""`python -m pacexp`."""

import sys

from pacexp.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
