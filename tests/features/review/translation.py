"""The review's part in the tour that looks for untranslated text."""

NOT_PROSE = [("Moment", {"grade"}), ("Caption", {"grade"})]
