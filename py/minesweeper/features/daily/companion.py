"""Takes part in every game: it shows the daily's card, and knows a first try from practice."""

from minesweeper.app import App, Button, Buttons, Companion, Ends, Place, handles, hooks
from minesweeper.app.places import is_at
from minesweeper.features import daily
from minesweeper.features.daily.standing import Standing
from minesweeper.features.daily.view import DailyCard
from minesweeper.play.round import Round
from minesweeper.records import Origin
from minesweeper.rules import Move

_TODAY = "#daily"

handles(hooks.GAME_RESTORED)(lambda app, record: app.the(Standing).note_begun(record))


@handles(hooks.COMPANION)
class Daily(Companion):
    """Shows the daily's card beside every game, and watches over a first try."""

    def __init__(self, app: App) -> None:
        self._app, self._standing = app, app.the(Standing)
        self._scene: object = None
        app.start(self._standing.follow_time(), Ends.NEVER)

    @property
    def panel(self) -> DailyCard:
        card = self._standing.card
        return card._replace(leads_to_calendar=True) if is_at(self._app, _TODAY) else card

    def keep_up(self) -> None:
        if (scene := (self._app.mode, self._app.screen)) != self._scene:
            self._scene = scene
            self._standing.refresh()

    def before(self, move: Move) -> str:
        """Make practice of a daily game that no longer counts, and say why."""
        app, game = self._app, self._app.game
        if game.record.origin is not Origin.DAILY or not (game.has_opened or game.opens(move)):
            return ""
        if reason := self._standing.why_practice(game.record, has_opened=game.has_opened):
            app.make_practice(game)
        self._standing.note_begun(game.record)
        return reason

    def buttons(self, offered: Buttons) -> Buttons:
        game = self._app.mode.game
        if not game or game.record.origin is not Origin.DAILY:
            return offered
        if game.record.challenge or not game.is_over:
            return offered
        today = str(self._app.ports.clock.today())
        if game.record.day != today and not self._standing.result(today):
            return {**offered, daily.DAILY: Button()}
        return {**offered, daily.CALENDAR: Button(), daily.SHARE_RESULT: Button()}

    def remark(self, game: Round) -> str:
        return self._standing.line_after(game)

    def locate(self, game: Round) -> tuple[Place, str] | None:
        if not (day := game.record.day):
            return None
        # A first try with nothing left to go on with keeps its address when its day is over, so
        # that a reload in the morning opens the new board.
        today = str(self._app.ports.clock.today())
        is_current = day == today or (day < today and not game.is_under_way)
        is_todays = is_current and game.record.origin is Origin.DAILY
        return daily.PLACE, _TODAY if is_todays else f"#daily={day}"

    def has_moved_on(self) -> bool:
        app, game = self._app, self._app.game
        if app.mode.address != _TODAY:
            return False
        if game.is_over:
            return game.record.day != str(app.ports.clock.today())
        return bool(self._standing.why_practice(game.record, has_opened=game.has_opened))
