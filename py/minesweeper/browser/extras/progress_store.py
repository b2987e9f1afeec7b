"""Progress in lessons and drills. Each change reads it afresh: another tab may add to it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from minesweeper.browser.storage import storage
from minesweeper.coach.progress import Progress, read_progress
from minesweeper.records.errors import NewerVersionError, UnreadableError

KEY = "progress"


def stored_progress() -> Progress:
    with suppress(UnreadableError):
        return read_progress(storage.read(KEY))
    return Progress()


@contextmanager
def changing_progress() -> Iterator[Progress]:
    text = storage.read(KEY)
    try:
        progress = read_progress(text)
    except NewerVersionError:
        yield Progress()  # Left untouched.
        return
    except UnreadableError:
        storage.write(f"damaged.{KEY}", text)
        progress = Progress()
    yield progress
    storage.write(KEY, progress.text)
