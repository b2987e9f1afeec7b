"""The messages for when storage or the network lets the player down."""

from minesweeper.wording.catalogue import phrase

damaged = phrase(
    "A saved game was damaged, and has been set aside. Your other games are untouched."
)
cannot_save = phrase(
    "This browser’s storage is full or blocked, so games are not being saved. You can play on."
)
downloading = phrase("That part of the game is still downloading…")
not_downloaded = phrase(
    "That part of the game could not be downloaded. Check your connection, then try again."
)
still_trying = phrase("That part of the game has not arrived yet. Check your connection.")
moved = phrase("The game has moved to a new address, and you can take your games along.")
