"""The closed core: the state, the view, and plain play. It has no DOM, and imports no feature."""
