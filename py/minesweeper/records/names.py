"""Players' names in replays, many of which do not say how their text is encoded."""

from minesweeper.records.record import LONGEST_NAME, LONGEST_NAME_BYTES, Record, Source

_LANGUAGES = {
    "cp1252": "",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg kk mk ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "gb18030": "zh",
    "cp950": "zh-hk zh-mo zh-tw",
    "cp949": "ko",
    "utf-8": "",
}
CODE_PAGES = tuple(_LANGUAGES)
"""The encodings that a player can choose from, by Python's names."""


def code_page_of(language: str) -> str:
    """Return the code page that Windows uses for a language, such as `ru` or `zh_TW`."""
    tag = language.lower().replace("_", "-")
    pages = {each: page for page, tags in _LANGUAGES.items() for each in tags.split()}
    return pages.get(tag) or pages.get(tag.partition("-")[0], "cp1252")


def read_name(data: bytes, encoding: str) -> str:
    """Return a name that is safe to show. A byte that the encoding lacks becomes U+FFFD."""
    text = data.decode(encoding, "replace")
    return "".join(filter(str.isprintable, text.strip()[:LONGEST_NAME]))


def name_player(record: Record, code_page: str) -> None:
    """Set the record's `player` by `code_page`, if its file did not state the name's encoding."""
    if record.name_bytes:
        record.player = read_name(record.name_bytes, code_page)


def sign(record: Record, source: Source, name: bytes, *, is_utf8: bool) -> Record:
    """Note a record's source and player on it, and return it. `is_utf8` is what its file says."""
    record.source, name = source, name.strip()[:LONGEST_NAME_BYTES]
    if is_utf8 or name.isascii():  # ASCII reads the same in every code page.
        record.player = read_name(name, "utf-8")
    else:
        record.name_bytes = name
    return record
