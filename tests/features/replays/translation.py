"""The library's part in the tour that looks for untranslated text."""

NOT_PROSE = [("LibraryPanel", {"wanted"})]
