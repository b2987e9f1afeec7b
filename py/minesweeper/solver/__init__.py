"""Odds, proofs, advice and no-guess dealing, from what the player can see and nothing else."""
