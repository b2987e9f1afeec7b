"""The statistics' part in the tour that looks for untranslated text."""

NOT_PROSE = [("StatisticsPanel", {"kind"})]
TO_WANDER_FROM = ["#stats"]
