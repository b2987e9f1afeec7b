"""A browser that cannot install the game, until a test says that it can."""


class Installer:
    def __init__(self, clock):
        self.has_prompt = self.is_ios = False
        self.prompts = 0

    def prompt(self):
        assert self.has_prompt
        self.has_prompt, self.prompts = False, self.prompts + 1


PORTS = [Installer]
