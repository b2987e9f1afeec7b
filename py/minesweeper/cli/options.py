"""Option types that several commands share. Each refuses a value with what is allowed."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import NoReturn

from minesweeper.cli.terminal import inert
from minesweeper.rules.board import Board
from minesweeper.wording.errors import explain

BAD_INPUT = 2


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Exit with the message on one line, without the usage above it."""
        self.exit(BAD_INPUT, f"{self.prog}: {inert(message)}\n")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and least <= int(text) <= most):
            raise ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return read


def add_board(parser: ArgumentParser) -> None:
    parser.add_argument("board", type=_board, metavar="BOARD", help="like 30x16x99, or a preset")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same deals")


def _board(text: str) -> Board:
    try:
        return Board.parse(text)
    except ValueError as error:
        raise ArgumentTypeError(explain(error)) from None
