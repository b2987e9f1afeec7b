"""What the offer to install says."""

from minesweeper.wording.catalogue import phrase

offer = phrase("Having fun? Install the game: it’s one tap away, even offline.")
