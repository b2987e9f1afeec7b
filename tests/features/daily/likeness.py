"""The daily board's card, which must be the same on two devices that have swapped backups."""

from minesweeper.features.daily.view import DailyCard


def shown(pilot):
    return pilot.extra(DailyCard)._replace(leads_to_calendar=False)
