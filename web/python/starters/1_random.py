# A bot is one function. It sees what
# a player sees, and returns a cell.
import random


def move(position):
    return random.choice(position.hidden())


# Try next: press Watch, then Score.
# Add print(position) and press Step.
# Then choose bot 2, which can count.
