"""What is stored of the player's games: the saved ones, the finished ones and the library."""
