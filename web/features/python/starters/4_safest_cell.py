# Asks the game's solver for the exact odds.
from minesweeper.api import odds


def move(position):
    found = odds(position)
    if found.safe:
        return sorted(found.safe)
    chances = found.chances
    return min(position.hidden(), key=lambda c: chances[c])


# Try next: Score it on Expert. The adviser also
# asks which guess will tell it the most. Among
# equal risks, try the cell with the fewest
# hidden neighbours. Can you close the gap?
