"""Play from a fresh checkout: `python3 py/play.py`. Takes the options of `minesweeper`."""

import os
import subprocess
import sys

from environment import prepare

if __name__ == "__main__":
    command = [str(prepare()), "-m", "minesweeper", *sys.argv[1:]]
    if sys.platform == "win32":  # Has no true exec.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
