"""`minesweeper split`, with the limits of a backup made small."""

from minesweeper.cli.main import main
from tests.features.backups.test_limits import assert_hold_all, shrink, well_used  # noqa: F401


def test_the_command_cuts_up_a_file_that_is_past_the_limit(shrink, tmp_path):  # noqa: F811
    pilot, path = well_used(), tmp_path / "a.jsonl"
    path.write_bytes((whole := pilot.back_up())[:-9])
    shrink()
    assert (main(["split", str(path)]), len([*tmp_path.iterdir()])) == (2, 1)
    path.write_bytes(whole)
    assert main(["split", str(path)]) == 0
    assert main(["split", str(path)]) == 2  # It overwrites nothing.
    assert_hold_all([part.read_bytes() for part in tmp_path.glob("a-part-*")], pilot, whole)


def test_a_failure_half_way_leaves_no_part_of_its_own(shrink, tmp_path, capsys):  # noqa: F811
    path, in_the_way = tmp_path / "a.jsonl", tmp_path / "a-part-2.jsonl"
    path.write_bytes(well_used().back_up())
    in_the_way.write_text("mine")
    shrink()
    assert main(["split", str(path)]) == 2
    assert f"cannot write {in_the_way}" in capsys.readouterr().err
    assert (set(tmp_path.iterdir()), in_the_way.read_text()) == ({path, in_the_way}, "mine")
