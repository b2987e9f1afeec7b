"""Which saved games are this one's to play, among all the tabs of a site."""

from collections.abc import Callable

from minesweeper.app.ports import Ports
from minesweeper.play.round import Round
from minesweeper.play.saves import Role, Saves, State
from minesweeper.play.stance import read_stance
from minesweeper.play.table import Table
from minesweeper.records import NewerVersionError, UnreadableError
from minesweeper.records.record import Act, Record, playing

_SEAT_LOCK = "minesweeper.seat."
_A_MOMENT_MS, _MOMENTS_TO_LEAVE = 50, 40


class Tab:
    """One element's claim on saved games, called its seat. A lock shows that it is in use."""

    def __init__(self, ports: Ports, place: str) -> None:
        self._ports, self._place = ports, place
        self.name = self.new_id()
        self._fresh: str | None = None
        self.saves = Saves(ports.store, self.name, place, self.new_id)
        self.found_damage = False
        self.finished: list[Record] = []
        """The games that are over or left, and that the archive does not have yet."""
        self.sit()

    def sit(self) -> None:
        self._last_visit = self._ports.tab_store.read(f"seat.{self._place}")
        self._ports.tab_store.write(f"seat.{self._place}", self.name)
        self._ports.locks.hold(_SEAT_LOCK + self.name)

    def leave(self) -> None:
        self._ports.locks.release()

    async def is_in_use(self, seat: str) -> bool:
        """Return whether the element that has this seat is on show, in any tab."""
        return _SEAT_LOCK + seat in await self._ports.locks.held()

    async def wait_for_last_visit(self) -> None:
        """Wait until the tab's last page has let go: Chromium shows a kept page before that."""
        for _ in range(_MOMENTS_TO_LEAVE):
            if self._last_visit == self.name or not await self.is_in_use(self._last_visit):
                return
            await self._ports.clock.sleep(_A_MOMENT_MS)

    async def restore(self, table: Table) -> None:
        """Put on the table this tab's games from its last visit, or else those played last."""
        games = await self._unclaimed()
        seat = self._seat_to_inherit([state for _, state in games if state.place == self._place])
        own = []
        for record, state in games:
            if state.role == Role.DONE:
                self.finished.append(record)
            elif state.seat == seat and state.place == self._place:
                own.append((await self._take_up(record, state), state))
        # With no wait between them, so that no move finds the table half laid.
        for game, state in own:
            if self.saves.is_still(game.record.id, state):
                role = Role(state.role)
                if role is Role.PLAYING and table.game.has_opened:
                    role = Role.KEPT
                elif role is Role.PLAYING and game.is_under_way and not state.is_paused:
                    game.clock.resume(self._ports.clock.now_ms())
                table.restore(game, role)

    def note_fresh(self, game: Round) -> None:
        """Remember for a reload how a game is set up, for as long as it has no moves to save."""
        stance = None if game.record.id else game.stance
        text = f"{game.board} {game.cursor} {stance.text}" if stance else ""
        if text != self._fresh:
            self._fresh = text
            self._ports.tab_store.write(f"fresh.{self._place}", text)

    def restore_fresh(self, game: Round) -> None:
        """Set `game` up as was last noted, if that was for a board like its own."""
        board, _, rest = self._ports.tab_store.read(f"fresh.{self._place}").partition(" ")
        cursor, _, stance = rest.partition(" ")
        if board == str(game.board) and cursor.isdecimal() and not game.record.id:
            game.cursor = min(int(cursor), game.board.grid.area - 1)
            game.stance = read_stance(stance)

    async def waiting(self) -> list[tuple[Record, State]]:
        """Return the unfinished games that no open tab has, oldest first."""
        return [game for game in await self._unclaimed() if game[1].role != Role.DONE]

    async def find(self, table: Table, is_wanted: Callable[[Record], bool]) -> Round | None:
        """Return an unfinished game that is on the table, or waits for any tab to take it up."""
        for game in table.roles():
            if is_wanted(game.record) and not game.is_over:
                return game
        for record, state in reversed(await self.waiting()):
            if is_wanted(record):
                game = await self._take_up(record, state)
                return game if self.saves.is_still(record.id, state) else None
        return None

    def new_id(self) -> str:
        return f"{self._ports.random.getrandbits(64):016x}"

    async def _unclaimed(self) -> list[tuple[Record, State]]:
        games = []
        for name in self.saves.ids():
            try:
                games.append(await self._ports.solver.think(self.saves.reading(name)))
            except NewerVersionError:
                continue
            except UnreadableError:
                if name in self.saves.ids():  # Or another tab has just finished it.
                    self.saves.set_aside(name)
                    self.found_damage = True
        taken = {_SEAT_LOCK + self.name} | (await self._ports.locks.held() if games else set())
        free = [game for game in games if _SEAT_LOCK + game[1].seat not in taken]
        return sorted(free, key=lambda game: game[1].date_ms)

    async def _take_up(self, record: Record, state: State) -> Round:
        """Return a saved game, ready to play, with its clock stopped."""
        played = await self._ports.solver.think(playing(record))
        now = self._ports.clock.now_ms()
        game = Round(record, now, played)
        game.cursor, game.stance = state.cursor, self.saves.stance(record.id)
        if game.is_under_way:
            game.note(Act.RESUME, now)
            game.pause(now, by_hand=state.is_paused)
        return game

    def _seat_to_inherit(self, states: list[State]) -> str:
        if not any(state.seat == self._last_visit for state in states):
            for role in (Role.PLAYING, Role.SET_ASIDE):
                if seats := [state.seat for state in states if state.role == role]:
                    return seats[-1]
        return self._last_visit
