"""What is said of practice, backups, links and the daily board."""

from minesweeper.records.backup import Backup
from minesweeper.records.record import Origin, Record
from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary, kind_of
from minesweeper.wording import errors, figures, labels
from minesweeper.wording.cells import amount

UNDONE = "The fatal move is undone. This is practice now: the loss stands."
NOTHING_TO_UNDO = "Only the move that lost a game can be undone."
NOTHING_TO_REVIEW = "A game can be reviewed once it is over."
NOTHING_PASTED = "Paste a link, a game ID or a position first."
COPIED = "Copied."
COPY_BY_HAND = "The browser would not copy it. It is selected, for you to copy."
DAILY_GOES_ON = "Your daily game goes on where you left it."
NO_ARCHIVE = "This browser’s storage is blocked, so there are no finished games to show."
NO_ROOM_TO_IMPORT = "this browser’s storage is full or blocked, so not every game was added"
SUGGEST_BACKUP = (
    "Your games are kept only in this browser, and some browsers clear a site after a week away. "
    "Install the game to your home screen, or save a backup."
)


def cannot_open(what: str, cause: ValueError) -> str:
    return f"Could not open {what}. {errors.explain(cause)}"


def arrived(board: Record) -> str:
    if board.origin is Origin.PRACTICE:
        name = "Practice on the same board"
    else:
        name = f"The daily board of {board.day}" if board.day else "A shared board"
    no_guess = ", where it needs no guess" if board.logic else ""
    return f"{name}. Start at the marked cell{no_guess}."


def newer_games(count: int) -> str:
    return f"Not shown: {amount(count, 'game')} from a newer version." if count else ""


def new_best(game: Summary, totals: Tally) -> str:
    if totals.best[:1] == [game]:
        return "Best time."
    return "Best flagless time." if totals.best_flagless[:1] == [game] else ""


def waiting_game(record: Record) -> tuple[str, str]:
    name = f"Daily, {record.day}" if record.day else figures.kind_name(kind_of(record))
    return name, f"Go on from {labels.clock(record.clock_ms)}"


def daily_status(game: Summary | None, streak: int) -> str:
    today = f"Today’s {figures.ending(game)}" if game else "The same for everyone"
    return f"{today}. Streak: {amount(streak, 'day')}" if streak else today


def daily_result(game: Summary, streak: int, link: str) -> str:
    """Nothing in it tells where a mine is."""
    if game.won:
        parts = [figures.ending(game), f"streak {streak}"]
    else:
        parts = [f"cleared {100 * game.solved_bbbv // game.bbbv}%"]
    parts += ["with help"] * ("assisted" in game.marks)
    return f"Minesweeper {game.day}: {', '.join(parts)} {link}"


def backed_up(backup: Backup, *, is_whole: bool) -> str:
    saved = (
        f"Saved {amount(len(backup.finished) + len(backup.unfinished), 'game')} and your settings"
    )
    if not is_whole:
        return f"{saved}, but the browser would not give up the finished games."
    return f"{saved}. Open that file here, or on another device, to add them there."


def importing(done: int, total: int) -> str:
    return f"Importing: {done:,} of {amount(total, 'game')}…"


def imported(added: int, already_here: int, unread: int) -> str:
    parts = [f"Added {amount(added, 'game')}"]
    parts += [f"{already_here:,} already here"] * (already_here > 0)
    parts += [f"{unread:,} damaged or from a newer version, and set aside"] * (unread > 0)
    return "; ".join(parts) + "."
