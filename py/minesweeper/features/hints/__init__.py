"""Help with a game that is being played: hints, odds, the adviser and training."""

from minesweeper.app import Async, Command, Feature, Hook, commands
from minesweeper.play.settings import Setting
from minesweeper.rules import Move

ODDS = Command[()]("odds", needs_game=True, reads_board=True)
WATCH = Command[()]("watch", needs_game=True, reads_board=True)
VET = Hook[Async[None], Move]()
"""Have the coach look at a move, and then play it or say why not."""
TRAINING = Setting("training", False)
HELP_USED = Setting("help-used", False)
"""Once the player has asked for help, the solver starts early."""

FEATURE = Feature(
    package=__name__,
    at_start=["companion"],
    later={"hint": [commands.HINT], "odds": [ODDS], "autoplay": [WATCH], "training": [VET]},
    adapters=[],
    keys={"o": ODDS},
    settings=[TRAINING, HELP_USED],
)
