"""`minesweeper inspect` and `minesweeper convert`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from minesweeper.cli.folders import files_in
from minesweeper.cli.names import add_encoding, name_the_player
from minesweeper.cli.options import BAD_INPUT, add_json
from minesweeper.cli.pictures import drawn, picture_facts
from minesweeper.cli.reading import expand, for_each_file, is_own_content, read, read_any
from minesweeper.cli.terminal import complain, wait_for
from minesweeper.formats.boards import mine_header, write_mbf
from minesweeper.formats.crop_text import position_as_text
from minesweeper.formats.writers import WRITERS
from minesweeper.pictures.reading import PictureReading
from minesweeper.records.errors import UnreadableError
from minesweeper.records.figures import figuring
from minesweeper.records.record import Origin, Record, playing
from minesweeper.records.summary import summarising
from minesweeper.rules.game import Status
from minesweeper.rules.position import Position
from minesweeper.wording import figures, pictures, posted
from minesweeper.wording.catalogue import sentences

_FILE = "a replay, board, position, screenshot, game ID, link, folder or .evfs; - is standard input"
_OF_A_BOARD = ("bbbv", "zini", "openings", "islands")
_OF_A_GAME = (
    *("time_ms", "left", "right", "double", "bbbv_per_second", "estimated_ms"),
    *("ioe", "correctness", "throughput", "path", "rqp", "stnb"),
)


def configure_inspect(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_FILE)
    add_encoding(parser)
    add_json(parser)
    parser.set_defaults(run=_inspect)


def configure_convert(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_FILE)
    parser.add_argument(
        "output", type=Path, metavar="OUTPUT", help="a new .evf, .rawvf, .mbf or .mine file"
    )
    parser.add_argument(
        "--to",
        choices=["evf", "rawvf", "mbf", "mine"],
        help="write a file each, into the folder OUTPUT",
    )
    add_encoding(parser)
    parser.set_defaults(run=_convert)


def load(name: str) -> Record | Position:
    return read(name).content


def _inspect(arguments: Namespace) -> int:
    def describe(name: str) -> str:
        found = read_any(name)
        if isinstance(found, PictureReading):
            return _describe_picture(name, found, as_json=arguments.json)
        content, assumptions = found
        sides = posted.sides(content) if isinstance(content, Position) else ""
        assumed = sentences(posted.assumed(assumptions), sides)
        if arguments.json:
            facts = _facts(content) | _cells(content)
            return json.dumps({"file": name, **facts, "assumed": assumed or None})
        assumed = name_the_player(content, arguments.encoding) or assumed
        return f"{name}: {described(content)}\n{assumed}".removesuffix("\n")

    return for_each_file(arguments.files, describe)


def _describe_picture(name: str, picture: PictureReading, *, as_json: bool) -> str:
    position = picture.position()
    assumed = sentences(pictures.assumed(picture), posted.sides(position))
    if as_json:
        facts = _facts(position) | _cells(position) | picture_facts(picture)
        return json.dumps({"file": name, **facts, "assumed": assumed or None})
    return f"{name}: a picture of {described(position)}\n{drawn(picture)}\n{assumed}".rstrip()


def described(content: Record | Position) -> str:
    if isinstance(content, Position):
        return f"a position, {mine_header(content)}"
    game = wait_for(summarising(content), "measure")
    if content.origin is not Origin.IMPORTED:
        return f"a board, {content.board}, 3BV {game.bbbv}"
    ending = {"won": "won in", "lost": "lost after", "left": "unfinished after"}[game.result]
    parts = [f"{ending} {figures.exact_time(game.time_ms)}", *figures.measures(game)]
    return ", ".join([f"{content.board}{content.player and f' by {content.player}'}", *parts])


def _facts(content: Record | Position) -> dict[str, object]:
    facts = dict.fromkeys(
        ["width", "height", "mines", *_OF_A_BOARD, "won", "bbbv_solved", *_OF_A_GAME]
    )
    grid = content.grid if isinstance(content, Position) else content.board.grid
    facts |= {"width": grid.width, "height": grid.height}
    if isinstance(content, Position):
        return facts | {"mines": content.mines}
    game = wait_for(figuring(content), "measured")
    facts |= {"mines": game.board.mines} | {name: getattr(game, name) for name in _OF_A_BOARD}
    if content.origin is Origin.IMPORTED:
        facts |= {"won": game.status is Status.WON, "bbbv_solved": game.solved_bbbv}
        facts |= {name: getattr(game, name) for name in _OF_A_GAME}
    return facts


def _cells(content: Record | Position) -> dict[str, object]:
    rows = layout = None
    if isinstance(content, Position):
        rows = str(content).replace(" ", "").split()
    elif content.layout:
        grid, mines = content.layout.grid, content.layout.mines
        symbols = ["*" if cell in mines else "." for cell in range(grid.area)]
        layout = ["".join(row) for row in grid.rows(symbols)]
    return {"rows": rows, "layout": layout}


def _convert(arguments: Namespace) -> int:
    sources = {file: each for each in expand([arguments.file]) for file in files_in(each)}

    def write(name: str) -> str:
        content, output = load(name), arguments.output
        if arguments.to:
            output /= _place_within(sources[name], name).with_suffix(f".{arguments.to}")
        assumed = name_the_player(content, arguments.encoding)
        data = _converted(content, output.suffix.lower())
        try:
            if arguments.to:
                output.parent.mkdir(parents=True, exist_ok=True)
            with output.open("xb") as file:
                file.write(data)
        except OSError as error:
            raise UnreadableError(f"cannot write {output}: {error.strerror}") from None
        has_name = output.suffix.lower() in WRITERS
        return f"Wrote {output}\n{assumed}" if assumed and has_name else f"Wrote {output}"

    if len(sources) > 1 and not arguments.to:
        complain(f"{arguments.file}: it matches {len(sources)} files; give --to and a folder")
        return BAD_INPUT
    return for_each_file(list(sources), write)


def _place_within(source: str, file: str) -> Path:
    if file == "-" or is_own_content(file):
        return Path("game")
    return Path(Path(file).name) if file == source else Path(file).relative_to(source)


def _converted(content: Record | Position, suffix: str) -> bytes:
    if suffix == ".mine":
        if isinstance(content, Record):
            content = wait_for(playing(content), "played").position
        return position_as_text(content).encode()
    if suffix in WRITERS:
        if isinstance(content, Position):
            raise UnreadableError(f"a position has no moves, as {suffix} must")
        return wait_for(WRITERS[suffix](content), "written")
    if suffix != ".mbf":
        raise UnreadableError("the name to write must end in .evf, .rawvf, .mbf or .mine")
    if isinstance(content, Position) or content.layout is None:
        raise UnreadableError("a position does not say where its mines are, as .mbf must")
    return write_mbf(content.layout)
