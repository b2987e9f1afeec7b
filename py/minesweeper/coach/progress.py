"""What the player has done in lessons and drills, and the JSON in which it is stored."""

import json
from dataclasses import asdict, dataclass, field

from minesweeper.records.errors import Cause, NewerVersionError, UnreadableError

_VERSION = 1
_GAMES_SEARCHED = 50


@dataclass(slots=True)
class Progress:
    lessons: list[str] = field(default_factory=list)
    drills: dict[str, list[int]] = field(default_factory=dict)
    """By pattern: tries, those that were right at once, and the milliseconds that these took."""
    mistakes: list[str] = field(default_factory=list)
    """Those not yet solved, next first, each as a game's id and a step: `1f3a…:41`."""
    searched: list[str] = field(default_factory=list)
    """The recent games that have been searched for mistakes."""

    def count_try(self, pattern: str, *, right: bool, time_ms: int) -> None:
        tries, rights, total_ms = self.drills.get(pattern, (0, 0, 0))
        self.drills[pattern] = [tries + 1, rights + right, total_ms + right * time_ms]

    def settle_mistake(self, mistake: str, *, solved: bool) -> None:
        """One that is not solved comes back after the others."""
        self.mistakes = [each for each in self.mistakes if each != mistake]
        if not solved:
            self.mistakes.append(mistake)

    def finish_lesson(self, name: str) -> None:
        self.lessons = list(dict.fromkeys([*self.lessons, name]))

    def games_to_search(self, games: list[str]) -> list[str]:
        """Of all the games' ids, oldest first: the recent ones not yet searched, newest first."""
        return [game for game in games[-_GAMES_SEARCHED:][::-1] if game not in self.searched]

    def note_search(self, game: str, steps: list[int], games: list[str]) -> None:
        """Its mistakes, at `steps`, are asked next."""
        recent = games[-_GAMES_SEARCHED:]
        self.searched = [*(each for each in self.searched if each in recent), game]
        self.mistakes[:0] = [f"{game}:{step}" for step in steps]

    def merge(self, other: "Progress") -> None:
        """Merging the same again changes nothing."""
        self.lessons = list(dict.fromkeys(self.lessons + other.lessons))
        self.drills |= {key: max(n, self.drills.get(key, n)) for key, n in other.drills.items()}
        self.mistakes += [
            m for m in other.mistakes if game_of(m) not in self.searched and m not in self.mistakes
        ]
        self.searched = list(dict.fromkeys(self.searched + other.searched))

    @property
    def text(self) -> str:
        return json.dumps({"version": _VERSION, **asdict(self)})


def game_of(mistake: str) -> str:
    return mistake.partition(":")[0]


def read_progress(text: str) -> Progress:
    try:
        fields = json.loads(text or Progress().text)
        if fields["version"] <= _VERSION:
            drills = {key: [int(a), int(b), int(c)] for key, (a, b, c) in fields["drills"].items()}
            lessons, mistakes, searched = (
                list(map(str.strip, fields[key])) for key in ("lessons", "mistakes", "searched")
            )
            return Progress(lessons, drills, mistakes, searched)
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise UnreadableError(Cause.PROGRESS_DAMAGED) from None
    raise NewerVersionError
