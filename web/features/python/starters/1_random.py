# A bot is one function. It sees what
# a player sees, and returns a cell.
import random


def move(position):
    cells = position.hidden()
    return random.choice(cells)


# Try next: press Watch, then Score.
# Add print(position) and press Step.
# Then choose bot 2, which can count.
