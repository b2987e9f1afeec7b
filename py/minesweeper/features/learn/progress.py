"""What the player has done in lessons and drills, and how it is stored."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from minesweeper.app import App, handles, hooks
from minesweeper.app.ports import Ports
from minesweeper.play.saves import Store
from minesweeper.records import Cause, NewerVersionError, UnreadableError

OWN_MISTAKES = "own_mistakes"
"""The name under which drills from the player's own games are scored, beside the patterns."""

_VERSION = 2
_GAMES_SEARCHED = 50
_KEY, _DEVICE_KEY = "progress", "drill-device"


class Score(NamedTuple):
    """The tries at one pattern."""

    tries: int = 0
    rights: int = 0
    """The number of tries that were right at once."""
    total_ms: int = 0
    """The time that the right tries took."""


@dataclass(slots=True)
class Progress:
    """The finished lessons, the scores in drills, and the mistakes that wait to be drilled."""

    lessons: set[str] = field(default_factory=set)
    drills: dict[str, dict[str, Score]] = field(default_factory=dict)
    """Each device's own score, by pattern. Kept apart, no merge drops or doubles a try."""
    turns: dict[str, int] = field(default_factory=dict)
    """Each unsolved mistake's place in the queue. Its name is a game's id and a step: `1f3a:41`."""
    searched: set[str] = field(default_factory=set)
    """The games that were searched for mistakes. Any of theirs that has no turn is solved."""

    def __post_init__(self) -> None:
        self.searched.update(map(game_of, self.turns))

    @property
    def mistakes(self) -> list[str]:
        """Return the unsolved mistakes, next first."""
        return sorted(self.turns, key=lambda mistake: (self.turns[mistake], mistake))

    def score(self, pattern: str) -> Score:
        """Return the pattern's score on all devices together."""
        return Score(*map(sum, zip(*self.drills.get(pattern, {}).values(), strict=True)))

    def count_try(self, pattern: str, device: str, *, right: bool, time_ms: int) -> None:
        scores = self.drills.setdefault(pattern, {})
        tries, rights, total_ms = scores.get(device, Score())
        scores[device] = Score(tries + 1, rights + right, total_ms + right * time_ms)

    def settle_mistake(self, mistake: str, *, solved: bool) -> None:
        """Take a solved mistake out of the queue, or send an unsolved one to its end."""
        if solved:
            self.turns.pop(mistake, None)
        elif mistake in self.turns:
            self.turns[mistake] = max(self.turns.values()) + 1

    def finish_lesson(self, name: str) -> None:
        self.lessons.add(name)

    def games_to_search(self, games: list[str]) -> list[str]:
        """Return the recent unsearched games, newest first, given all ids, oldest first."""
        return [game for game in games[-_GAMES_SEARCHED:][::-1] if game not in self.searched]

    def note_search(self, game: str, steps: list[int]) -> None:
        """Put a game's mistakes, at `steps`, at the head of the queue."""
        if game not in self.searched:  # Another tab may have been quicker.
            self.searched.add(game)
            first = min(self.turns.values(), default=0) - len(steps)
            self.turns |= {f"{game}:{step}": turn for turn, step in enumerate(steps, first)}

    def merge(self, other: "Progress") -> None:
        """Take in another device's progress. Neither order nor repetition changes the result."""
        self.lessons |= other.lessons
        for pattern, theirs in other.drills.items():
            ours = self.drills.setdefault(pattern, {})
            ours |= {device: max(each, ours.get(device, each)) for device, each in theirs.items()}
        self.turns = {
            mistake: max(turn, self.turns.get(mistake, turn))
            for mistake, turn in (self.turns | other.turns).items()
            if not (self._has_solved(mistake) or other._has_solved(mistake))
        }
        self.searched |= other.searched

    @property
    def text(self) -> str:
        """Return the JSON to store. Equal progress has equal text."""
        return json.dumps({"version": _VERSION, **asdict(self)}, sort_keys=True, default=sorted)

    def _has_solved(self, mistake: str) -> bool:
        return game_of(mistake) in self.searched and mistake not in self.turns


def game_of(mistake: str) -> str:
    """Return the id of the game in which a mistake was made."""
    return mistake.partition(":")[0]


def read_progress(text: str) -> Progress:
    """Return the progress that `text` holds, or raise `UnreadableError`."""
    try:
        fields = json.loads(text or Progress().text)
        if fields["version"] <= _VERSION:
            return _from_fields(fields if fields["version"] == _VERSION else _migrated(fields))
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise UnreadableError(Cause.PROGRESS_DAMAGED) from None
    raise NewerVersionError


def _migrated(fields: dict[str, Any]) -> dict[str, Any]:
    """Return version 1's fields in today's form. It had no devices, and a list of mistakes."""
    return fields | {
        "drills": {pattern: {"": score} for pattern, score in fields["drills"].items()},
        "turns": {mistake: turn for turn, mistake in enumerate(fields["mistakes"])},
    }


def _from_fields(fields: dict[str, Any]) -> Progress:
    lessons, searched = (set(map(str.strip, fields[key])) for key in ("lessons", "searched"))
    drills = {
        pattern: {device: Score(int(a), int(b), int(c)) for device, (a, b, c) in scores.items()}
        for pattern, scores in fields["drills"].items()
    }
    turns = {mistake: int(turn) for mistake, turn in fields["turns"].items()}
    return Progress(lessons, drills, turns, searched)


def device_name(ports: Ports) -> str:
    """Return the random name under which this device keeps its scores. No backup carries it."""
    if not (name := ports.store.read(_DEVICE_KEY)):
        ports.store.write(_DEVICE_KEY, name := f"{ports.random.getrandbits(32):08x}")
    return name


def stored_progress(store: Store) -> Progress:
    """Return the stored progress, or none if it cannot be read."""
    with suppress(UnreadableError):
        return read_progress(store.read(_KEY))
    return Progress()


@contextmanager
def changing_progress(store: Store) -> Iterator[Progress]:
    """Give the progress as it is now, for another tab may have added to it, and then store it."""
    text = store.read(_KEY)
    try:
        progress = read_progress(text)
    except NewerVersionError:
        yield Progress()  # Left untouched.
        return
    except UnreadableError:
        store.write(f"damaged.{_KEY}", text)
        progress = Progress()
    yield progress
    store.write(_KEY, progress.text)


@handles(hooks.BACK_UP_VALUES)
def _back_up(app: App) -> dict[str, str]:
    return {_KEY: text} if (text := app.ports.store.read(_KEY)) else {}


@handles(hooks.RESTORE_VALUES)
def _restore(app: App, values: Mapping[str, str]) -> dict[str, int]:
    with suppress(UnreadableError), changing_progress(app.ports.store) as own:
        own.merge(read_progress(values.get(_KEY, "")))
    return {}
