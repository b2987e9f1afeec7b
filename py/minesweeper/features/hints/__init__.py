"""Help with a game that is being played: hints, odds, the adviser and training."""

from minesweeper.app import commands
from minesweeper.app.feature import Feature
from minesweeper.app.hook import Async, Command, Hook
from minesweeper.play.settings import Setting
from minesweeper.rules.moves import Move

ODDS = Command[()]("odds", needs_game=True, reads_board=True)
WATCH = Command[()]("watch", needs_game=True, reads_board=True)
VET = Hook[Async[None], Move]()
TRAINING = Setting("training", False)
HELP_USED = Setting("help-used", False)
"""Once the player has asked for help, the solver starts early."""

FEATURE = Feature(
    package=__name__,
    at_start=["companion"],
    words_at_start=["first_words"],
    later={"hint": [commands.HINT], "odds": [ODDS], "autoplay": [WATCH], "training": [VET]},
    adapters=[],
    keys={"o": ODDS},
    settings=[TRAINING, HELP_USED],
)
