"""What a player with a notebook would expect of the library."""

from tests.app.any_order.plain_model import Page


class Marks(Page):
    def __init__(self, games):
        super().__init__(games)
        self.by_file = {}
        """When the player last said whose each replay is, and whether it is theirs."""

    def merge(self, other):
        for file, mark in other.by_file.items():
            self.by_file[file] = max(mark, self.by_file.get(file, mark))


PAGES = [Marks]
