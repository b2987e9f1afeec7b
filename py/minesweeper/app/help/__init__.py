"""What the solver and the coach do for a game that is being played."""
