"""The whole application, with no DOM: moves and commands in, a view and events out."""
