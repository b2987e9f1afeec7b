"""No file passes a Fair game off as a standard one."""

import json
from dataclasses import replace

import ms_toollib
import pytest

from minesweeper import api
from minesweeper.cli.main import main
from minesweeper.formats.files import read_file
from minesweeper.formats.raw import THIS_PROGRAM
from minesweeper.formats.writers import writing_evf, writing_raw
from minesweeper.jobs import finish
from minesweeper.records import Cause, Origin, UnreadableError

GAME = api.new_game("beginner", seed=1, fair=True)


@pytest.mark.parametrize("origin", [Origin.DEALT, Origin.PRACTICE, Origin.IMPORTED])
def test_evf_has_a_mode_for_it_which_reads_back_as_fair_only_from_this_program(origin):
    data = finish(writing_evf(replace(GAME.record, origin=origin)))
    video = ms_toollib.EvfVideo(raw_data=data)
    video.parse()
    assert video.mode == 7
    assert read_file(data).is_fair
    with pytest.raises(UnreadableError) as refusal:
        read_file(data.replace(THIS_PROGRAM.encode(), b"Another"))
    assert refusal.value.cause is Cause.STRICT_NO_GUESS


def test_raw_has_none_and_says_so():
    with pytest.raises(UnreadableError) as refusal:
        finish(writing_raw(GAME.record))
    assert refusal.value.cause is Cause.FAIR_AS_RAW


@pytest.mark.parametrize("command", ["inspect", "review"])
def test_the_commands_say_that_it_is_fair(command, capsys):
    main([command, api.link(GAME)])
    assert f"{GAME.record.board}, Fair, " in capsys.readouterr().out
    main([command, api.link(GAME), "--json"])
    assert json.loads(capsys.readouterr().out)["fair"] is True
