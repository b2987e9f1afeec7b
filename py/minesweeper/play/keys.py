"""The keys that open and flag, which the player may change."""

from typing import NamedTuple


class Key(NamedTuple):
    """A key, as a `KeyboardEvent` names it. It is stored as "code:label"."""

    code: str
    """Where it sits, which no change of layout or of Shift alters."""
    label: str
    """The character that it typed when it was chosen, in lower case."""

    def __str__(self) -> str:
        return f"{self.code}:{self.label}"

    @classmethod
    def parse(cls, text: str) -> "Key | None":
        code, _, label = text.partition(":")
        return cls(code, label) if code.isalnum() and len(label) == 1 else None


class StoredKeys:
    """All the texts that name a key."""

    def __contains__(self, text: object) -> bool:
        return isinstance(text, str) and Key.parse(text) is not None
