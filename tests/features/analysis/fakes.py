"""The browser's decoder of pictures, played by Pillow."""

from minesweeper.pictures.decoding import decode


class Decoder:
    def __init__(self, clock):
        pass

    async def decode(self, data):
        return decode(data)


PORTS = [Decoder]
