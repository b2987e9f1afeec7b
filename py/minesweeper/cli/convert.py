"""The command `minesweeper convert`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minesweeper.cli.folders import files_in
from minesweeper.cli.options import BAD_INPUT, add_encoding, name_the_player
from minesweeper.cli.reading import FILE_HELP, expand, for_each_file, is_own_content, load
from minesweeper.cli.terminal import complain, wait_for
from minesweeper.formats.boards import write_mbf
from minesweeper.formats.position_text import position_as_text
from minesweeper.formats.writers import WRITERS
from minesweeper.records import UnreadableError
from minesweeper.records.record import Record, playing
from minesweeper.rules import Position

_FORMATS = ("evf", "rawvf", "mbf", "mine")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    about = "a new .evf, .rawvf, .mbf or .mine file"
    parser.add_argument("output", type=Path, metavar="OUTPUT", help=about)
    parser.add_argument("--to", choices=_FORMATS, help="write a file each, into the folder OUTPUT")
    add_encoding(parser)


def run(arguments: Namespace) -> int:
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
