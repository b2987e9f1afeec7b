"""The command `minesweeper review`."""

import json
from argparse import ArgumentParser, Namespace

from minesweeper.cli.inspect import described
from minesweeper.cli.options import add_encoding, name_the_player
from minesweeper.cli.reading import for_each_file, load
from minesweeper.cli.terminal import wait_for
from minesweeper.coach.review import Review, review
from minesweeper.jobs import Job, part
from minesweeper.play.facing import Facing
from minesweeper.records import Origin, Record, UnreadableError
from minesweeper.records.playback import Playback
from minesweeper.wording import coaching
from minesweeper.wording.pointing import ByPlace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a replay, or a link to one")
    add_encoding(parser)


def run(arguments: Namespace) -> int:
    def report(name: str) -> str:
        record = load(name)
        if not isinstance(record, Record) or record.origin is not Origin.IMPORTED:
            raise UnreadableError("it holds no moves to review, only a board or a position")
        result = wait_for(_reviewing(record), "reviewed")
        if arguments.json:
            return _as_json(name, record, result)
        assumed = name_the_player(record, arguments.encoding)
        return f"{_as_text(name, record, result)}\n{assumed}".removesuffix("\n")

    return for_each_file(arguments.files, report)


def _reviewing(record: Record) -> Job[Review]:
    playback = yield from part(Playback.building(record), 0, 0.2)
    return (yield from part(review(playback), 0.2, 1))


def _as_json(name: str, record: Record, result: Review) -> str:
    grid, loss = record.board.grid, result.verdict
    moves = [
        {
            "time_ms": move.at_ms,
            "cell": grid.xy(move.cell),
            "grade": move.judgement.grade.value,
            "risk": move.judgement.risk,
            "survival": move.survival,
        }
        for move in result.moves
    ]
    pauses = [
        {"length_ms": each.length_ms, "deduction": coaching.pause(each, Facing(grid))[1]}
        for each in result.pauses
    ]
    reason = loss and coaching.verdict(loss, ByPlace(loss.position))
    facts = {"file": name, "verdict": loss and loss.cause.value, "reason": reason, "moves": moves}
    return json.dumps(
        facts | {"fair": record.is_fair, "ungraded": result.ungraded, "pauses": pauses}
    )


def _as_text(name: str, record: Record, result: Review) -> str:
    facing, lines = Facing(record.board.grid), [f"{name}: {described(record)}"]
    if loss := result.verdict:
        lines.append(coaching.whole_verdict(loss, ByPlace(loss.position)))
    lines.append(coaching.summary(result))
    lines += ["  {}. {}".format(*coaching.moment(move, facing)) for move in result.moments]
    lines += ["Longest pauses:"] if result.pauses else []
    lines += ["  {}. {}".format(*coaching.pause(each, facing)) for each in result.pauses]
    return "\n".join(lines)
