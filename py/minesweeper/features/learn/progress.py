"""Progress in lessons and drills. Each change reads it afresh: another tab may add to it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from minesweeper.app import hooks
from minesweeper.app.core import App, handles
from minesweeper.app.ports import Ports
from minesweeper.coach.progress import Progress, read_progress
from minesweeper.features.learn import words
from minesweeper.play.saves import Store
from minesweeper.records.errors import NewerVersionError, UnreadableError

KEY = "progress"
_DEVICE = "drill-device"


def device_name(ports: Ports) -> str:
    """The random name under which this device keeps its drill scores. No backup carries it."""
    if not (name := ports.store.read(_DEVICE)):
        ports.store.write(_DEVICE, name := f"{ports.random.getrandbits(32):08x}")
    return name


def stored_progress(store: Store) -> Progress:
    with suppress(UnreadableError):
        return read_progress(store.read(KEY))
    return Progress()


@contextmanager
def changing_progress(store: Store) -> Iterator[Progress]:
    text = store.read(KEY)
    try:
        progress = read_progress(text)
    except NewerVersionError:
        yield Progress()  # Left untouched.
        return
    except UnreadableError:
        store.write(f"damaged.{KEY}", text)
        progress = Progress()
    yield progress
    store.write(KEY, progress.text)


@handles(hooks.BACK_UP_VALUES)
def _back_up(app: App) -> dict[str, str]:
    return {KEY: text} if (text := app.ports.store.read(KEY)) else {}


@handles(hooks.RESTORE_VALUES)
def _restore(app: App, values: Mapping[str, str]) -> dict[str, int]:
    with suppress(UnreadableError), changing_progress(app.ports.store) as own:
        own.merge(read_progress(values.get(KEY, "")))
    return {}


handles(hooks.STATISTICS_TABLE)(lambda app: words.drill_table(stored_progress(app.ports.store)))
