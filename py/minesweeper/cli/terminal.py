"""The standard streams, whatever state they are in, and text that is safe to show on them."""

import io
import os
import re
import sys
from contextlib import suppress

from minesweeper.cli.progress import ProgressBar
from minesweeper.jobs import Job, Result

# Control codes but for the line feed, and the marks that turn text around.
_COMMANDS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_STEPS = 100


def prepare_streams() -> None:
    """A closed stream swallows what it is given, and a letter that it lacks becomes `?`."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def drop_unwritable_output() -> None:
    """Or Python would try once more as it exits, and report that in its own way."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def inert(text: str) -> str:
    """With anything that a terminal would obey spelled out."""
    return _COMMANDS.sub(lambda found: ascii(found[0])[1:-1], text)


def complain(message: str) -> None:
    with suppress(OSError):
        print("minesweeper:", inert(message).replace("\n", r"\n"), file=sys.stderr)


def wait_for(job: Job[Result], participle: str) -> Result:
    """Run a job, with a bar if it takes a while. Ctrl+C ends it, and leaves no bar behind."""
    bar, done = ProgressBar(_STEPS, participle), 0.0
    try:
        while True:
            done = next(job) or done
            bar.show(min(int(_STEPS * done), _STEPS - 1))
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        bar.clear()
