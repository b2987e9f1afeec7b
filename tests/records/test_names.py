"""No encoding is guessed. A name is UTF-8 where its file says so, and else keeps its bytes."""

import re
from pathlib import Path

import pytest

from minesweeper.formats.files import read_file
from minesweeper.formats.writers import WRITERS
from minesweeper.jobs import finish
from minesweeper.records.names import CODE_PAGES, code_page_of, name_player
from minesweeper.records.record_text import from_text, to_text
from tests.boards import layout_from
from tests.records.games import as_avf, as_evf, as_raw, as_rmv, clicks

GAME = layout_from("..*.*..."), clicks("lc0 lr0 lc3 lr3 lc7 lr7")
NAMES = {
    **{"cp1252": "Björn", "cp1250": "Łukasz", "cp1251": "Сергей", "cp1253": "Νίκος"},
    **{"cp1254": "Ayşe", "cp1255": "דוד", "cp1256": "سلمى", "cp1257": "Jānis", "cp1258": "Đăng"},
    **{"cp874": "สมชาย", "cp932": "表さくら", "cp950": "許功", "cp949": "민수", "utf-8": "Zoë 玩"},
    "gb18030": "小毛",  # Its bytes are also good UTF-8.
}
SILENT = {
    "avf": lambda name: as_avf(*GAME, name),
    "rmv 1": lambda name: as_rmv(*GAME, 1, name),
    "evf 3 from avf": lambda name: as_evf(*GAME, 3, player=name, program=b"Arbiter"),
    "raw": lambda name: as_raw(*GAME, name),
}
STATED = {
    "rmv 1": lambda name: as_rmv(*GAME, 1, name.encode(), is_utf8=True),
    "rmv 2": lambda name: as_rmv(*GAME, 2, name.encode()),
    "evf 3": lambda name: as_evf(*GAME, 3, player=name.encode()),
    "evf 4 from avf": lambda name: as_evf(*GAME, 4, player=name.encode(), program=b"Arbiter"),
    "raw with a mark": lambda name: as_raw(*GAME, name.encode()).decode().encode("utf-8-sig"),
    "raw in utf-16": lambda name: as_raw(*GAME, name.encode()).decode().encode("utf-16"),
    "our raw": lambda name: as_raw(*GAME, name.encode(), b"Program: Minesweeper in Python\n"),
}


def named(record, code_page):
    name_player(record, code_page)
    return record


@pytest.mark.parametrize("kind", SILENT)
def test_a_name_of_no_stated_encoding_outlasts_a_wrong_code_page_and_storage(kind):
    for page in CODE_PAGES:
        misread = named(read_file(SILENT[kind](NAMES[page].encode(page))), "cp437")
        assert misread.player != NAMES[page]
        assert named(from_text(to_text(misread)), page).player == NAMES[page]


@pytest.mark.parametrize("kind", STATED)
def test_a_name_of_a_stated_encoding_is_the_same_in_any_code_page(kind):
    for page in CODE_PAGES:
        assert named(read_file(STATED[kind]("Zoë 玩")), page).player == "Zoë 玩"


@pytest.mark.parametrize("suffix", WRITERS)
def test_a_name_that_we_write_needs_no_code_page(suffix):
    record = named(read_file(as_avf(*GAME, "Сергей".encode("cp1251"))), "cp1251")
    back = read_file(finish(WRITERS[suffix](record)), f"a{suffix}")
    assert named(back, "cp1252").player == "Сергей"


def test_a_name_loses_its_control_characters_and_shows_a_byte_that_is_no_letter():
    assert named(read_file(as_raw(*GAME, b"A\x1b\xe9\x81")), "cp1252").player == "Aé\ufffd"


def test_a_language_gives_its_code_page():
    pages = {"en": "cp1252", "pt-BR": "cp1252", "ru": "cp1251", "ar": "cp1256", "ja": "cp932"}
    pages |= {"zh-Hans": "gb18030", "zh_TW": "cp950", "pl_PL": "cp1250", "": "cp1252"}
    assert {language: code_page_of(language) for language in pages} == pages


def test_the_settings_offer_every_code_page():
    markup = (Path(__file__).parents[2] / "web/dialogs/settings.html").read_text("utf-8")
    assert sorted(re.findall(r'<option value="(.*?)"', markup)) == sorted(["auto", *CODE_PAGES])
