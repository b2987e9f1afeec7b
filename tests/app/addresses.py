"""The addresses of the features, which each lists in tests/features/NAME/addresses.py."""

from typing import NamedTuple

from tests.feature_steps import feature_items


class Destination(NamedTuple):
    """An address, and what must be shown there."""

    address: str
    place: str
    title: str
    buttons: str = ""
    """The names of its buttons. An address that leads to a game gives none."""


DESTINATIONS = [Destination(*each) for each in feature_items("addresses", "DESTINATIONS")]
ADDRESSES = [each.address for each in DESTINATIONS]
WITHOUT_A_GAME = [each for each in DESTINATIONS if each.buttons]
PLACES = ["play", *dict.fromkeys(each.place for each in DESTINATIONS)]
