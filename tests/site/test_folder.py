import pytest

from minesweeper.site.errors import SiteError
from minesweeper.site.folder import write_site


def contents(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*")}


def test_a_rebuild_removes_its_old_files_and_no_others(tmp_path):
    write_site({"index.html": b"1", "old/a.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("mines.example")
    write_site({"index.html": b"2", "new/a.js": b""}, tmp_path)
    assert contents(tmp_path) == {"CNAME", "index.html", "new", "new/a.js"}
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_a_folder_of_other_files_is_refused_untouched(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SiteError, match="did not write"):
        write_site({"index.html": b""}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_file_added_later_is_not_overwritten(tmp_path):
    write_site({"index.html": b""}, tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(SiteError, match=r"notes\.txt was not written"):
        write_site({"notes.txt": b""}, tmp_path)


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "site").touch()
    with pytest.raises(SiteError, match="is a file"):
        write_site({}, tmp_path / "site")


def test_a_damaged_ledger_removes_nothing_outside(tmp_path):
    (tmp_path / "precious").touch()
    write_site({"index.html": b""}, tmp_path / "site")
    (tmp_path / "site/.minesweeper-site").write_text("index.html\n../precious\n")
    write_site({"index.html": b""}, tmp_path / "site")
    assert (tmp_path / "precious").exists()
