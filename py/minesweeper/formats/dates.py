"""A replay's date, in milliseconds since 1970, or 0 if the replay does not give one.

A time with no zone is held as if it were UTC, so that it can be shown as written in any zone.
"""

import re
from datetime import UTC, datetime

_ARBITER = re.compile(r"\b(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)", re.ASCII)
_LONGEST_TEXT = 200


def read_date(text: str) -> tuple[int, bool]:
    """Return a date and whether it lacks a zone, from Unix seconds, ISO 8601 or Arbiter's form."""
    if text.isdecimal() and len(text) in (9, 10):
        return 1000 * int(text), False
    try:
        if found := _ARBITER.search(text, 0, _LONGEST_TEXT):  # Such as 17.4.2018.19:45:57.
            day, month, year, hour, minute, second = map(int, found.groups())
            date = datetime(year, month, day, hour, minute, second)
        else:
            date = datetime.fromisoformat(text)
    except ValueError:
        return 0, True
    return round(1000 * date.replace(tzinfo=date.tzinfo or UTC).timestamp()), date.tzinfo is None
