"""The Python place: the player's bots, and watching and scoring them."""
