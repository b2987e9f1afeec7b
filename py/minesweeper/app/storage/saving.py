"""Saves the games on the table as they change."""

from collections.abc import Callable

from minesweeper.app.ports import Ports
from minesweeper.app.storage.tabs import Tab
from minesweeper.app.view import Notice
from minesweeper.play.round import Round
from minesweeper.play.saves import Role
from minesweeper.play.table import Table
from minesweeper.rules import Face
from minesweeper.wording import storage as words


class Saver:
    def __init__(
        self, ports: Ports, table: Table, tab: Tab, notify: Callable[[Notice], None]
    ) -> None:
        self._clock, self._table, self._tab, self._notify = ports.clock, table, tab, notify
        self._saved: dict[Round, tuple[object, ...]] = {}
        """The state in which each game was last written, beginning with its role."""
        self._sent = 0
        self.has_failed = False

    def save(self) -> bool:
        """Write whatever has changed, and say whether a game now waits for the archive."""
        roles = self._table.roles()
        for game in [game for game in self._saved if game not in roles]:
            self._let_go(game)
        for game, role in roles.items():
            if game.is_void:
                continue
            if game.is_over:
                self._finish(game)
            elif _holds_anything(game):
                self._write(game, role)
            elif game in self._saved:
                self._let_go(game)
        self._tab.note_fresh(self._table.game)
        if self._tab.found_damage:
            self._tab.found_damage = False
            self.report_damage()
        # Those that the archive refused are tried again with the next.
        sent, self._sent = self._sent, len(self._tab.finished)
        return self._sent > sent

    def report_damage(self) -> None:
        self._notify(Notice(words.damaged()))

    def report_refusal(self) -> None:
        if not self.has_failed:
            self.has_failed = True
            self._notify(Notice(words.cannot_save()))

    def _write(self, game: Round, role: Role) -> None:
        record, now = game.record, self._clock.now_ms()
        seconds = game.clock.elapsed_ms(now) // 1000
        head = record.origin, record.challenge, game.stance
        state = role, game.stage, len(record.entries), head, game.cursor, seconds
        if state != self._saved.get(game):
            self._saved[game] = state
            if not self._tab.saves.save(game, role, now, self._clock.date_ms()):
                self.report_refusal()

    def _is_finished(self, game: Round) -> bool:
        return game in self._saved and self._saved[game][0] is Role.DONE

    def _finish(self, game: Round) -> None:
        """Mark a game as done. It stays among the saved games until the archive has it."""
        if not self._is_finished(game):
            self._write(game, Role.DONE)
            self._tab.finished.append(game.record)

    def _let_go(self, game: Round) -> None:
        if game.has_opened and not game.is_void:
            self._finish(game)
            game.is_void = True  # It can be shown again, but is not to be stored again.
        elif not self._is_finished(game):
            self._tab.saves.remove(game.record.id)
        del self._saved[game]


def _holds_anything(game: Round) -> bool:
    if game.record.layout is not None:
        return True
    return bool(game.position.questions) or Face.FLAG in game.position.faces
