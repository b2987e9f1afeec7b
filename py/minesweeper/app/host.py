"""What the page around the game asks of it, and the screen that it is on."""

from typing import NamedTuple

from minesweeper.play.facing import Turning


class Host(NamedTuple):
    """The element's attributes (docs/site-owners/embedding.md), and its `place` in the site."""

    place: str = "#0"
    """A name that tells apart the games of one site."""
    preset: str = ""
    no_guess: str = ""
    theme: str = ""
    board: str = ""
    lesson: str = ""
    controls: str = "full"
    is_full_page: bool = False
    puzzle: str = ""

    @property
    def given(self) -> str:
        """The puzzle, lesson or board that the page asks for, whichever comes first."""
        return self.puzzle or self.lesson or self.board

    @property
    def is_compact(self) -> bool:
        """True if no control leads back to what the page asks for, which is so never left."""
        return self.controls in ("minimal", "none")

    @property
    def is_only_a_lesson(self) -> bool:
        return bool(self.lesson) and self.is_compact


class Screen(NamedTuple):
    turning: Turning = Turning.NONE
    is_touch: bool = False
    is_hidden: bool = False
