"""Lessons and drills, and the progress that the player makes in them."""

from minesweeper.app import Command, Feature, Place, hooks

LEARN = Command[()]("learn")
LESSON = Command[str]("lesson")
DRILL = Command[str]("drill")
SHOW_ME = Command[()]("show-me")
NEXT_EXERCISE = Command[()]("next-exercise")
FIRST_GAME = Command[()]("first-game")
PLACE = Place("learn")
LESSON_LINK = "#lesson="

FEATURE = Feature(
    package=__name__,
    later={"page": [LEARN, hooks.PATTERN], "lesson": [LESSON, hooks.SHOW_LESSON]},
    last={
        "drilling": [DRILL],
        "progress": [hooks.BACK_UP_VALUES, hooks.RESTORE_VALUES],
    },
    places={"#learn": LEARN, "#drill": LEARN},
    resumes=["#drill"],
    links={LESSON_LINK: LESSON},
)
