"""The Puzzles place: a course, endless puzzles, and those from a link or a page's attribute."""

from minesweeper.app import Command, Feature, Place, hooks

PUZZLES = Command[()]("puzzles")
CHAPTER = Command[str]("chapter")
PUZZLE = Command[str]("puzzle")
ENDLESS = Command[str]("endless")
SHAPE = Command[str]("endless-shape")
DEPTH = Command[str]("endless-depth")
AGAIN = Command[()]("puzzle-again")
NEXT = Command[()]("puzzle-next")
PLACE = Place("puzzles")
CHAPTER_LINK = "#puzzles="

FEATURE = Feature(
    package=__name__,
    later={"menu": [hooks.PROGRESS]},
    last={
        "ways": [PUZZLES, CHAPTER, PUZZLE, ENDLESS, hooks.READ_PUZZLE, hooks.SHOW_PUZZLE],
        "backups": [hooks.BACK_UP_VALUES, hooks.RESTORE_VALUES, hooks.WORD_RESTORED],
    },
    places={"#puzzles": PUZZLES},
    links={"#puzzle=": PUZZLE, CHAPTER_LINK: CHAPTER},
)
