"""ms-toollib, the community's own library, against which figures and replays are checked."""

from functools import cache
from pathlib import Path

import ms_toollib
import pytest

from minesweeper.formats.files import read_file

_READERS = {".avf": ms_toollib.AvfVideo, ".evf": ms_toollib.EvfVideo, ".rmv": ms_toollib.RmvVideo}
_SHARED = Path(__file__).parents[3] / "shared" / "replays"


def _for_each_shared(suffixes):
    paths = sorted(path for path in _SHARED.glob("*") if path.suffix in suffixes)
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


REAL_REPLAYS = _for_each_shared([*_READERS, ".rawvf"])
REPLAYS_THAT_IT_READS = _for_each_shared(_READERS)


@cache
def record_of(path):
    """A real replay as we read it. Tests share it, so none may change it."""
    return read_file(path.read_bytes(), path.name)


def can_read(path):
    return path.suffix in _READERS


def parsed(path):
    video = _READERS[path.suffix](str(path))
    video.parse()
    return video


@cache
def analysed(path):
    return played_out(parsed(path))


def played_out(video):
    video.analyse()
    video.current_time = 1e8
    return video


def rows_of(layout):
    numbers = layout.numbers()
    cells = [-1 if cell in layout.mines else numbers[cell] for cell in range(layout.grid.area)]
    return layout.grid.rows(cells)
