"""Stores a backup's games and replays, by the rule in `records/merging.py`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import TypeAlias

from minesweeper.app import App, DatabaseError, hooks
from minesweeper.app.storage.archive import Archive
from minesweeper.app.storage.library import Library
from minesweeper.jobs import Job
from minesweeper.play.round import Round
from minesweeper.play.saves import Role, Saves
from minesweeper.records import NewerVersionError, UnreadableError
from minesweeper.records.backup import Shelf
from minesweeper.records.cards import Card, card_of, read_card
from minesweeper.records.merging import Copy, StoredReplay, furthest, making_copy
from minesweeper.records.record import Origin, playing
from minesweeper.records.record_text import reading_apart, reading_record, writing_record
from minesweeper.records.summary import Summary, summarising

_Game: TypeAlias = tuple[Shelf, str, Summary]


class Arrivals:
    """Merges in one backup's lines. A copy is removed only once one that beats it is stored."""

    def __init__(self, app: App, ghosts: Mapping[str, str]) -> None:
        self.counts = Counter[str]()
        self._app, self._think, self._saves = app, app.think, app.tab.saves
        self._ghosts = ghosts
        self._damaged: set[str] | None = None

    async def take(self, lines: Sequence[tuple[Shelf, str]]) -> None:
        """Merge in the next lines, or raise `DatabaseError`."""
        games, replays, unread = await self._think(_reading(lines))
        self.counts["unread"] += len(unread)
        if replays:
            added, marked = await self._app.the(Library).merge(replays)
            self.counts.update(replays=added, marked=marked, same=len(replays) - added - marked)
        await self._keep_damaged(unread + [text for shelf, text in lines if shelf is Shelf.DAMAGED])
        if games:
            await self._take_games(games)

    async def _take_games(self, games: list[_Game]) -> None:
        # The saved games first, so that one which is being archived is found in either place.
        saved, names = set(self._saves.ids()), [game.id for _, _, game in games]
        texts = dict(zip(names, await self._app.ports.database.read("games", names), strict=True))
        changes: dict[str, tuple[str, Summary] | None] = {}
        finished = set[str]()
        for shelf, text, game in games:
            name, is_finished = game.id, shelf is Shelf.FINISHED
            if (
                is_finished and texts[name] in (None, text) and name not in saved
            ):  # It has no rival.
                self.counts["same" if texts[name] else "added"] += 1
                if not texts[name]:
                    changes[name], texts[name] = (text, game), text
                continue
            try:
                archived = await self._archived(texts[name])
                waiting = await self._saved(name) if name in saved else None
            except NewerVersionError:
                self.counts["same"] += 1
                continue
            record = await self._think(reading_record(text))
            racing = replace(record, challenge=self._ghosts.get(name, ""))
            theirs = await self._think(making_copy(racing, text, is_finished=is_finished))
            best = furthest(archived, waiting, theirs)
            outcome = _outcome(best, theirs, is_known=bool(archived or waiting))
            self.counts[outcome] += 1
            self.counts["waiting"] += outcome == "added" and not is_finished
            if best.headway.is_finished:
                if best is not archived:
                    changes[name], texts[name] = (best.text, best.summary), best.text
                finished.add(name)
            else:
                if best is theirs:
                    if not await self._save(theirs, waiting):
                        raise DatabaseError
                    saved.add(name)
                if best.summary.solved_bbbv:
                    self._app.ask(hooks.GAME_RESTORED, best.record)
                if texts[name] is not None:
                    changes[name] = texts[name] = None
                finished.discard(name)
        if changes:
            await self._app.the(Archive).replace(changes)
        for name in saved & finished:
            self._remove_saved(name)

    async def _archived(self, text: str | None) -> Copy | None:
        if text is None:
            return None
        try:
            record = await self._think(reading_record(text))
        except NewerVersionError:
            raise
        except UnreadableError:
            await self._keep_damaged([text])
            return None
        return await self._think(making_copy(record, text, is_finished=True))

    async def _saved(self, name: str) -> Copy | None:
        try:
            record, state = await self._think(self._saves.reading(name))
        except NewerVersionError:
            raise
        except UnreadableError:
            if name in self._saves.ids():  # Or it has just been archived.
                self._saves.set_aside(name)
            return None
        text = await self._think(writing_record(record))
        return await self._think(making_copy(record, text, is_finished=state.role == Role.DONE))

    async def _save(self, new: Copy, old: Copy | None) -> bool:
        """Put `new` among the menu's games. If it has no room, put `old` there and return False."""
        games = [
            Round(copy.record, 0, await self._think(playing(copy.record)))
            for copy in filter(None, [new, old])
        ]
        for game in games:
            self._remove_saved(game.record.id)
            unheld = Saves(self._app.ports.store, "", "", self._app.tab.new_id)
            if unheld.save(game, Role.KEPT, 0, game.record.date_ms):
                return game is games[0]
            self._saves.remove(game.record.id)
        return False

    def _remove_saved(self, name: str) -> None:
        self._app.give_up(lambda record: record.id == name)
        self._saves.remove(name)

    async def _keep_damaged(self, texts: list[str]) -> None:
        database = self._app.ports.database
        if texts and self._damaged is None:
            kept = await database.read("damaged", await database.keys("damaged"))
            self._damaged = {_key(text) for text in [*kept, *self._saves.damaged()] if text}
        if new := {_key(text): text for text in texts if _key(text) not in (self._damaged or ())}:
            await database.write({"damaged": new})


def _outcome(best: Copy, theirs: Copy, *, is_known: bool) -> str:
    if best is not theirs:
        return "same" if best.headway == theirs.headway else "ahead"
    return "updated" if is_known else "added"


def _key(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()


def _reading(
    lines: Sequence[tuple[Shelf, str]],
) -> Job[tuple[list[_Game], list[StoredReplay], list[str]]]:
    """Return the games and the replays among these lines, and the texts that cannot be read."""
    games, replays, unread = list[_Game](), list[StoredReplay](), list[str]()
    for shelf, whole in lines:
        yield None
        if shelf is Shelf.DAMAGED:
            continue
        # A replay has its card's line above its record.
        line, _, text = whole.rpartition("\n") if shelf is Shelf.REPLAY else ("", "", whole)
        try:
            record, moves = yield from reading_apart(text)
        except UnreadableError:
            unread.append(whole)
            continue
        game = yield from summarising(record, moves)
        if record.id and shelf is not Shelf.REPLAY:
            games.append((shelf, text, game))
        elif record.id and record.origin is Origin.IMPORTED:
            replays.append(StoredReplay(text, _completed(card_of(record, game), line)))
        else:
            unread.append(whole)
    return games, replays, unread


def _completed(card: Card, line: str) -> Card:
    """Return a replay's card, which takes from the backup's `line` only what the record lacks."""
    with suppress(UnreadableError):
        stated = read_card(line)
        return card._replace(file=stated.file, is_own=stated.is_own, marked_ms=stated.marked_ms)
    return card
