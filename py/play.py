"""Play from a fresh checkout: `python3 py/play.py`. Takes the options of `minesweeper`."""

import os
import signal
import subprocess
import sys

from environment import prepare


def main() -> int:
    try:
        command = [str(prepare()), "-m", "minesweeper", *sys.argv[1:]]
    except KeyboardInterrupt:
        return 130
    if sys.platform != "win32":  # Which has no true exec.
        os.execv(command[0], command)
    # Ctrl+C reaches the game as well, and it is for the game to end on it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
