"""When a replay was played, in milliseconds since 1970, or 0 if it does not say.

A time with no zone is held as if it were UTC, so that it can be shown as written in any zone.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime

_ARBITER = re.compile(r"\b(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)", re.ASCII)
_LONGEST_TEXT = 200


def arbiter_date_ms(text: str) -> int:
    """The first date in `text`, such as `17.4.2018.19:45:57`."""
    if found := _ARBITER.search(text, 0, _LONGEST_TEXT):
        day, month, year, hour, minute, second = map(int, found.groups())
        with suppress(ValueError):
            return _ms(datetime(year, month, day, hour, minute, second))
    return 0


def raw_date(text: str) -> tuple[int, bool]:
    """Returns the time, and whether it lacks a zone: from Unix seconds, ISO 8601 or Arbiter's."""
    if text.isdecimal() and len(text) in (9, 10):
        return 1000 * int(text), False
    try:
        date = datetime.fromisoformat(text)
    except ValueError:
        return arbiter_date_ms(text), True
    return _ms(date), date.tzinfo is None


def _ms(date: datetime) -> int:
    return round(1000 * date.replace(tzinfo=date.tzinfo or UTC).timestamp())
