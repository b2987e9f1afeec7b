"""The entry point, which reads the command line and reports what goes wrong."""

import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from minesweeper.cli import (
    convert,
    generate,
    inspect,
    puzzle,
    review,
    selfplay,
    site_commands,
    solve,
    split,
)
from minesweeper.cli.options import Parser, whole_number
from minesweeper.cli.terminal import complain, drop_unwritable_output, prepare_streams
from minesweeper.site.errors import SiteError
from minesweeper.site.runtime import PYODIDE_VERSION
from minesweeper.site.server import DEFAULT_PORT
from minesweeper.solver.answers import NoBoardError

_COMMANDS = (
    ("solve", "show a position's safe cells, mines, odds and best move", solve),
    ("generate", "deal boards, also ones that need no guess", generate),
    ("puzzle", "make small, dense puzzles of a given depth", puzzle),
    ("selfplay", "measure how often the adviser, or your bot, wins", selfplay),
    ("inspect", "measure replays, boards and positions", inspect),
    ("review", "grade each move of a replay, and explain a loss", review),
    ("convert", "write a file's replay, board or position", convert),
    ("split", "cut a backup into parts that the game can open", split),
)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        arguments = _parser().parse_args(argv)
        status = int(arguments.run(arguments))
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        return 141
    except (SiteError, NoBoardError, OSError) as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        drop_unwritable_output()


def _parser() -> ArgumentParser:
    about = "With no command, serve the game on this machine and open it in a browser."
    parser = Parser(prog="minesweeper", description=about, allow_abbrev=False)
    about = f"default: {DEFAULT_PORT}, or the next one that is free"
    parser.add_argument("--port", type=whole_number(0, 65535), help=about)
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    site_commands.add_watch_option(parser)
    site_commands.add_version_option(parser)
    _add_runtime_options(parser, default=None)
    parser.set_defaults(run=site_commands.play)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    build = commands.add_parser("build", help="write the static site", allow_abbrev=False)
    build.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or built before")
    site_commands.add_site_options(build)
    _add_runtime_options(build, default=SUPPRESS)  # So as not to undo one given before `build`.
    build.set_defaults(run=site_commands.build)

    for name, summary, module in _COMMANDS:
        command = commands.add_parser(name, help=summary, allow_abbrev=False)
        module.configure(command)
        command.set_defaults(run=module.run)
        if module not in (convert, split):
            command.add_argument("--json", action="store_true", help="print one JSON object a line")
    return parser


def _add_runtime_options(parser: ArgumentParser, default: str | None) -> None:
    about = "use stock Pyodide and install the game in the browser, which starts more slowly"
    parser.add_argument("--plain", action="store_true", default=default or False, help=about)
    about = f"load Pyodide {PYODIDE_VERSION} from this folder instead of from the site"
    parser.add_argument("--runtime-url", metavar="URL", default=default, help=about)
