"""The statistics' part in the tour that looks for untranslated text."""

NOT_PROSE = [
    ("StatisticsPanel", {"kind", "order", "orders"}),
    ("Advice", {"technique"}),
    ("Pattern", {"picture"}),
]
TO_WANDER_FROM = ["#stats"]
