"""The tools for speed players. All but the classic start load only once they are switched on."""
