"""The library of replays that were played somewhere else."""
