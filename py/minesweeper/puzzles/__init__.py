"""Puzzles: small, dense boards that logic alone can finish, with some numbers withheld."""
