import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from minesweeper.cli.main import main
from tests.programs import needs_posix_shell

PLAY = Path(__file__).parents[2] / "py" / "play.py"


DAILY = "#daily=2026-12-25"


@pytest.mark.parametrize(
    ("command", "closed", "status", "said"),
    [
        ("inspect -", ["stdin"], 2, "minesweeper: -: standard input is closed\n"),
        (f"inspect {DAILY}", ["stdout"], 0, ""),
        ("inspect missing", ["stderr"], 2, ""),
        ("generate easy", ["stdout", "stderr"], 0, ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(command, closed, status, said, capsys):
    with pytest.MonkeyPatch.context() as patch:
        for name in closed:
            patch.setattr(sys, name, None)  # As Python starts when the stream is closed.
        assert main(command.split()) == status
        for name in set(closed) - {"stdin"}:
            getattr(sys, name).close()
    assert capsys.readouterr() == ("", said)


@needs_posix_shell
@pytest.mark.parametrize(
    ("command", "status", "out", "err"),
    [
        ("generate easy 1</dev/null", 1, "", "minesweeper: [Errno 9] Bad file descriptor\n"),
        (f"inspect - '{DAILY}' <&- 2</dev/null", 2, f"{DAILY}: a board", ""),
    ],
)
def test_an_unwritable_stream_gives_no_traceback_even_as_python_exits(command, status, out, err):
    script = ["sh", "-c", f'"$0" -m minesweeper {command}', sys.executable]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(script, capture_output=True, text=True, env=buffered)
    assert (done.returncode, done.stdout.partition(",")[0], done.stderr) == (status, out, err)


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
