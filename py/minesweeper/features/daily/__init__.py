"""The daily board, its streak and its calendar."""

from minesweeper.app import Command, Feature, Place, commands, hooks

DAILY = Command[str]("daily")
CALENDAR = Command[str]("calendar")
SHARE_RESULT = Command[()]("share-result")
PLACE = Place("daily", has_games=True)

FEATURE = Feature(
    package=__name__,
    at_start=["companion"],
    words_at_start=["first_words"],
    later={
        "board": [DAILY, hooks.CLAIM_BOARD, hooks.GAMES_READ],
        "result": [SHARE_RESULT, hooks.AFTER_GAME, hooks.RESULT_TO_SHARE],
    },
    last={"board": [hooks.TAKE_CONTENT], "calendar": [CALENDAR], "series": [hooks.SERIES]},
    adapters_at_start=["panel"],
    places={"#daily": DAILY, "#calendar": CALENDAR},
    links={"#daily=": commands.READ_TEXT},
)
