"""Run every test from a fresh checkout: `python3 tests/run.py`. Takes pytest's arguments."""

import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

if __name__ == "__main__":
    python = runpy.run_path(str(ROOT / "py" / "environment.py"))["prepare"](for_tests=True)
    # A browser test spends part of its time waiting, so three workers keep two cores busy.
    sharing = ["-n3", "--dist=loadfile", "--no-loadscope-reorder"]
    sys.exit(
        subprocess.call([python, "-m", "tests.e2e.chromium"], cwd=ROOT)
        or subprocess.call([python, "-m", "pytest", *sharing, *sys.argv[1:]], cwd=ROOT)
    )
