"""Stored games of version 2, with the classic start and the pointer's path, open whole."""

import json

import pytest

from minesweeper.app import commands
from minesweeper.records.errors import UnreadableError
from minesweeper.records.record_text import from_text, to_text
from tests.app.samples import SAMPLES, from_backup, returning
from tests.records.at_once import summarise


@pytest.mark.parametrize("sample", ["storage-1.json", "storage-2.json"])
def test_a_game_is_written_again_with_only_its_version_changed(sample):
    stored = json.loads((SAMPLES / sample).read_text())
    for name, text in stored["games"].items():
        record = from_text(text)
        assert to_text(record) == '{"version":3,' + text.partition(",")[2]
        assert summarise(record).line == "3" + stored["summaries"][name][1:]


@pytest.mark.parametrize("change", [{"path": 5}, {"player": "a\nb"}, {"player": "a" * 61}])
def test_a_name_or_a_path_of_the_wrong_sort_is_damage(change):
    (text,) = json.loads((SAMPLES / "storage-2.json").read_text())["games"].values()
    with pytest.raises(UnreadableError):
        from_text(json.dumps(json.loads(text) | change))


@pytest.mark.parametrize("visit", [lambda: returning("storage-2.json"), from_backup])
def test_a_finished_and_an_unfinished_game(visit):
    pilot = visit()
    if pilot.view.stage.value == "paused":
        pilot.press("p")
    pilot.win()
    pilot.wait()
    assert pilot.view.choice.dealt_as == "classic"
    pilot.run(commands.GO, "stats")
    assert pilot.view.panel.kinds == (("5x4x3c", "5×4 · 3, classic start"),)
