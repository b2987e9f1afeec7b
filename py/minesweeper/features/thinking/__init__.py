"""Tools for thinking: numbers that count down, a light for a number's cells, and a pencil.

Any mode has them while it `is_played`. They go only by what the player can see.
"""

from minesweeper.app import App, Command, Feature, Mode, commands, hooks
from minesweeper.play.settings import Setting, Settings
from minesweeper.rules import Logic, Shape

COUNT_DOWN = Setting("count-down", False)
LIGHT = Setting("light-up", False)
PENCIL = Setting("pencil", False)
SWITCHES = (COUNT_DOWN, LIGHT, PENCIL)

CHOOSE = Command[()]("thinking")
OFFER = Command[()]("offer-thinking")
TAKE_PENCIL = Command[()]("pencil", reads_board=True, acts_on_game=True)
TURN_PENCIL = Command[str]("turn-pencil", acts_on_game=True)
WIPE = Command[()]("wipe", reads_board=True, acts_on_game=True)


def is_deep(mode: Mode) -> bool:
    """Say whether a deep board is under way, which is where the tools are offered."""
    return bool(mode.game and mode.game.logic is Logic.DEEP and mode.game.is_under_way)


def brought_by(mode: Mode) -> tuple[Setting[bool], ...]:
    """Return the tools that come with the board being played, whatever their switches say."""
    if not mode.is_played:
        return ()
    if mode.position.is_puzzle:
        return LIGHT, PENCIL
    return (LIGHT,) if mode.position.grid.shape is Shape.KNIGHT else ()


def is_on(app: App, tool: Setting[bool]) -> bool:
    return app.settings[tool] or tool in brought_by(app.mode)


def _is_wanted(mode: Mode, settings: Settings) -> bool:
    has_pencil = bool(mode.stance and mode.stance.pencil)
    has_chosen = any(map(settings.__getitem__, SWITCHES))
    return has_pencil or has_chosen or is_deep(mode) or bool(brought_by(mode))


FEATURE = Feature(
    package=__name__,
    later={
        "companion": [hooks.COMPANION, CHOOSE, OFFER],
        "pencil": [commands.SUPPOSE, TAKE_PENCIL, TURN_PENCIL, WIPE],
    },
    wakes=_is_wanted,
    # None of these can be chosen as the key that opens or flags.
    keys={"shift+p": TAKE_PENCIL, "backspace": WIPE, "delete": WIPE},
    settings=SWITCHES,
)
