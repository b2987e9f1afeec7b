"""The ways to put a replay on the board."""

from minesweeper.app import App, commands, handles, hooks
from minesweeper.app.storage.filing import stored_game
from minesweeper.features import review
from minesweeper.features.review import words
from minesweeper.features.review.replay import Replay
from minesweeper.jobs import part
from minesweeper.records import Origin, Record
from minesweeper.records.playback import Playback
from minesweeper.records.summary import summarising
from minesweeper.rules import Lost, Position
from minesweeper.wording import saved_games


@handles(hooks.WATCH_RECORD)
async def _watch(app: App, record: Record, plays: bool) -> None:
    """Show a record as a replay. A lost game that is not to play opens at its fatal move."""
    playback = await app.work_on(saved_games.opening(), part(Playback.building(record), 0, 0.5))
    summary = await app.work_on(saved_games.opening(), part(summarising(record), 0.5, 1))
    app.enter(replay := Replay(app, playback, summary))
    if plays:
        replay.start_playing()
    elif playback.steps and isinstance(playback.steps[-1].outcome, Lost):
        replay.go_to(len(playback.steps) - 1)


@handles(review.REPLAY)
def _review(app: App) -> None:
    if app.game.is_over:
        app.start_opening(_watch(app, app.game.record, False))
    else:
        app.announce(words.nothing_to_review())


@handles(commands.WATCH_GAME)
def _watch_stored(app: App, name: str) -> None:
    async def fetch_and_watch() -> None:
        await _watch(app, await stored_game(app, name), True)

    app.start_opening(fetch_and_watch())


@handles(hooks.TAKE_CONTENT)
async def _take_replay(app: App, content: Record | Position, _remark: str) -> bool:
    if not (isinstance(content, Record) and content.origin is Origin.IMPORTED):
        return False
    await _watch(app, content, True)
    return True
