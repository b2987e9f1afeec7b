"""The Python place: its files, its editor and panel, and both ends of the bots' worker."""
