"""What is said when storage, or the network, lets the player down."""

DAMAGED = "A saved game was damaged, and has been set aside. Your other games are untouched."
CANNOT_SAVE = (
    "This browser’s storage is full or blocked, so games are not being saved. You can play on."
)
NOT_DOWNLOADED = "That part of the game could not be downloaded. Check your connection."
