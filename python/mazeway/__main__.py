"""The mazeway command."""

import signal
import sys

from mazeway import _native


def main() -> int:
    # Python's own handler would not run until the command had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["mazeway", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
