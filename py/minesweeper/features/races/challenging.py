"""The sheet with a game's challenge link. After a race it also compares the two games."""

from minesweeper.app import App, Ends, handles
from minesweeper.features import races
from minesweeper.features.races import words
from minesweeper.features.races.view import Challenge
from minesweeper.records.ghost import Ghost, fingerprint, making_course, making_ghost
from minesweeper.records.links import challenge_link, read_ghost, read_link
from minesweeper.records.measures import giving_start
from minesweeper.records.record import LONGEST_NAME, Record
from minesweeper.wording import saved_games


async def course_and_ghost(app: App, record: Record) -> tuple[Record, Ghost]:
    """Return the board on which a game can be raced, and the ghost that it leaves there."""
    note = saved_games.making_links()
    course = await app.work_on(note, making_course(record))
    await app.work_on(note, giving_start(course))
    return course, await app.work_on(note, making_ghost(record))


async def challenge_sheet(app: App, record: Record, rival: Ghost | None) -> Challenge:
    """Return the sheet with a game's link. Given a `rival`, it compares the two games."""
    course, ghost = await course_and_ghost(app, record)
    if record.is_fair and record.challenge:  # Its mines may have moved since the race began.
        course = read_link(record.challenge)
    if rival:
        ghost = ghost._replace(answers=fingerprint(rival))
    name = record.player or app.ports.store.read(races.NAME_KEY)[:LONGEST_NAME]
    for_speed = app.settings.speed_tools
    return Challenge(
        app.ports.device.address + challenge_link(course, ghost.called(name)),
        name,
        is_own=not record.player,
        comparison=rival and words.comparison(ghost, rival, record.board, for_speed=for_speed),
    )


@handles(races.CHALLENGE)
def _open(app: App) -> None:
    app.start(_offer(app), Ends.ON_TAKEOVER)


async def _offer(app: App) -> None:
    if record := app.finished_record:
        rival = read_ghost(record.challenge) if record.challenge else None
        app.open_sheet(await challenge_sheet(app, record, rival))


@handles(races.SIGN)
def _sign(app: App, name: str) -> None:
    if isinstance(sheet := app.sheet, Challenge):
        ghost = read_ghost(sheet.link).called(name)
        link = app.ports.device.address + challenge_link(read_link(sheet.link), ghost)
        app.open_sheet(sheet._replace(link=link, name=name))
        app.tell("")  # What was copied has the old name.
        if sheet.is_own:
            app.ports.store.write(races.NAME_KEY, ghost.name)
