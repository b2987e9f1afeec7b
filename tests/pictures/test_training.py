import hashlib

import pytest

from tools.training import fonts, versions
from tools.training.fonts import FontError


@pytest.fixture
def font(tmp_path, monkeypatch):
    """The place of the one font that is pinned, on a machine that can fetch none."""
    pins = f'[digits."fonts-a=1"]\n"A.ttf" = "{hashlib.sha256(b"right").hexdigest()}"'
    (tmp_path / "fonts.toml").write_text(pins)
    monkeypatch.setattr(fonts, "PINS", tmp_path / "fonts.toml")
    monkeypatch.setenv("MINESWEEPER_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    fonts.pinned_fonts.cache_clear()
    (tmp_path / "fonts").mkdir()
    return tmp_path.resolve() / "fonts/A.ttf"


def test_a_font_that_is_missing_or_differs_is_an_error(font):
    with pytest.raises(FontError, match=r"fonts-a=1\. Put its A\.ttf in"):
        fonts.pinned_fonts("digits")
    font.write_bytes(b"other")
    with pytest.raises(FontError, match=r"A\.ttf must be"):
        fonts.pinned_fonts("digits")
    font.write_bytes(b"right")
    assert fonts.pinned_fonts("digits") == (font,)


def test_each_version_that_is_not_the_pinned_one_is_named(tmp_path, monkeypatch):
    pins = [f"pytest=={pytest.__version__}", "pillow==1.0"]
    (tmp_path / "project.toml").write_text(f"project.optional-dependencies.train = {pins}")
    monkeypatch.setattr(versions, "PROJECT", tmp_path / "project.toml")
    monkeypatch.setattr(versions, "PYTHON", "2.7")
    assert versions.wrong_versions() == ["Python 2.7", "pillow==1.0"]
