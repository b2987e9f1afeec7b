"""Files and other lasting forms of a game."""
