import pytest

from minesweeper.site.errors import SiteError
from minesweeper.site.jekyll import add_to_jekyll_site


def release(name):
    return {"index.html": b"", "mine-sweeper.js": b"", f"app-{name}/mine-sweeper.js": b""}


@pytest.fixture
def blog(tmp_path):
    (tmp_path / "_config.yml").write_text("title: Mine")
    return tmp_path


def test_no_asset_has_a_name_that_jekyll_drops(site):
    parts = {part for name in site for part in name.split("/")}
    assert [part for part in parts if part[0] in "_.#~"] == []


def test_a_second_run_updates_the_game_and_keeps_the_bloggers_words(blog):
    add_to_jekyll_site(release("old"), blog)
    page = blog / "minesweeper/index.html"
    assert page.read_text().startswith(
        "---\nlayout: default\ntitle: Minesweeper\npermalink: /minesweeper/\n"
    )
    edited = page.read_bytes().replace(b"layout: default", b"layout: page") + b"caf\xe9\r\n"
    page.write_bytes(edited)
    add_to_jekyll_site(release("new"), blog)
    assert page.read_bytes() == edited.replace(b"app-old", b"app-new")
    assert not (blog / "minesweeper/app-old").exists()
    assert {path.name for path in blog.iterdir()} == {"_config.yml", "_includes", "minesweeper"}


def test_the_bloggers_own_include_of_that_name_is_left_alone(blog):
    include = blog / "_includes/minesweeper.html"
    include.parent.mkdir()
    include.write_text("mine")
    with pytest.raises(SiteError, match="not written by this command"):
        add_to_jekyll_site(release("new"), blog)
    assert include.read_text() == "mine"
    assert not (blog / "minesweeper").exists()


def test_a_page_that_was_rewritten_is_left_alone(blog):
    add_to_jekyll_site(release("old"), blog)
    (blog / "minesweeper/index.html").write_text("mine")
    with pytest.raises(SiteError, match="lost the two comments"):
        add_to_jekyll_site(release("new"), blog)
    assert (blog / "minesweeper/index.html").read_text() == "mine"


def test_a_folder_that_jekyll_would_not_build_is_refused(blog):
    with pytest.raises(SiteError, match=r"no _config\.yml"):
        add_to_jekyll_site(release("new"), blog / "typo")
    (blog / ".nojekyll").touch()
    with pytest.raises(SiteError, match=r"\.nojekyll"):
        add_to_jekyll_site(release("new"), blog)
