"""The record of a game and all that comes from it: measures, statistics, links and files."""
