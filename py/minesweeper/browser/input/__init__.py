"""DOM events to moves and commands."""
