"""Replays on the board, with the coach's review, and the verdict on a lost game."""

from minesweeper.app import Command, Feature, commands, hooks

REPLAY = Command[()]("replay", needs_game=True, leaves_game=True)
PLAY_BACK = Command[()]("play-back")
STEP_BACK = Command[()]("step-back", repeats=True, keeps_focus=True)
STEP_ON = Command[()]("step-on", repeats=True, keeps_focus=True)
PREVIOUS_MISTAKE = Command[()]("previous-mistake")
NEXT_MISTAKE = Command[()]("next-mistake")
SEEK = Command[str]("seek")
GO_TO_STEP = Command[str]("go-to-step")
SPEED = Command[str]("speed")
PLAY_FROM_HERE = Command[()]("play-from-here")

FEATURE = Feature(
    package=__name__,
    later={"entry": [REPLAY, hooks.WATCH_RECORD], "verdict": [hooks.AFTER_GAME]},
    last={"entry": [commands.WATCH_GAME, hooks.TAKE_CONTENT]},
    resumes=["#review"],
    keys={"v": REPLAY, ",": STEP_BACK, ".": STEP_ON},
    after_a_game=[REPLAY],
)
