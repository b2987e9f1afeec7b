"""The Solver's part in the tour that looks for untranslated text."""

NOT_PROSE = [("PositionText", {"text"}), ("AnalysisPanel", {"brush"}), ("Headline", {"kind"})]
TO_WANDER_FROM = ["#solver"]
