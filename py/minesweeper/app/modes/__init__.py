"""What can be on the board: the game, a replay, a lesson, a drill or a position to analyse."""
