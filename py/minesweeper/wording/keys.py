"""What is said while the player changes a key."""

from minesweeper.wording.catalogue import _, phrase

enter_always_opens = phrase("Enter always opens. Pick another key.")
not_a_character = phrase("Pick a letter, a digit, a sign or Space.")


def in_use(key: str) -> str:
    return _("{key} already has a job. Pick another key.", key=key)


def is_the_other_key(key: str, *, opens: bool) -> str:
    if opens:
        return _("{key} already opens. Pick another key.", key=key)
    return _("{key} already flags. Pick another key.", key=key)


def now(open_key: str, flag_key: str) -> str:
    return _("Now {open} opens, and {flag} flags.", open=open_key, flag=flag_key)
