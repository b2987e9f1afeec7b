import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.programs import needs_posix_shell

PLAY = Path(__file__).parents[2] / "py" / "play.py"


@needs_posix_shell
@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("inspect - <&-", 2, "minesweeper: -: standard input is closed\n"),
        ("inspect '#daily=2026-12-25' >&-", 0, ""),
        ("inspect missing 2>&-", 2, ""),
        ("generate easy >&- 2>&-", 0, ""),
        ("generate easy 1</dev/null", 1, "minesweeper: [Errno 9] Bad file descriptor\n"),
        ("inspect missing 2</dev/null", 2, ""),
    ],
)
def test_a_closed_or_unwritable_stream_gives_no_traceback(command, status, said, tmp_path):
    script = ["sh", "-c", f'"$0" -m minesweeper {command}', sys.executable]
    done = subprocess.run(script, capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", said)


def interrupt(*_):
    signal.raise_signal(signal.SIGINT)
    return 0


@pytest.mark.parametrize(("prepare", "status"), [(os.getcwd, 0), (interrupt, 130)])
def test_ctrl_c_in_the_launcher_on_windows_gives_no_traceback(prepare, status, monkeypatch):
    monkeypatch.setitem(sys.modules, "environment", SimpleNamespace(prepare=prepare))
    monkeypatch.setattr(subprocess, "call", interrupt)
    monkeypatch.setattr(sys, "platform", "win32")
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises((SystemExit, KeyboardInterrupt)) as stop:
            runpy.run_path(str(PLAY), run_name="__main__")
    finally:
        signal.signal(signal.SIGINT, handler)
    assert (stop.type, stop.value.args) == (SystemExit, (status,))
