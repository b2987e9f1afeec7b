"""Has the browser decode a picture."""

from __future__ import annotations

import js
from pyodide.ffi import JsException, to_js

from minesweeper.browser.dom import js_object
from minesweeper.browser.platform.solver import next_task
from minesweeper.pictures.headers import undecodable
from minesweeper.pictures.pixels import Pixels

_PIXELS_IN_STRIP = 500_000


class BrowserDecoder:
    """The browser's adapter of the `Decoder` port."""

    async def decode(self, data: bytes) -> Pixels:
        """Return the pixels, read in strips: a phone has no canvas so large, and must paint."""
        try:
            bitmap = await js.createImageBitmap(js.Blob.new(to_js([to_js(data)])))
        except JsException:
            raise undecodable(data) from None
        try:
            width, height = bitmap.width, bitmap.height
            rows = max(1, min(height, _PIXELS_IN_STRIP // width))
            canvas = js.OffscreenCanvas.new(width, rows)
            context = canvas.getContext("2d", js_object(willReadFrequently=True))
            context.fillStyle = "white"
            rgba = bytearray(4 * width * height)
            for top in range(0, height, rows):
                context.fillRect(0, 0, width, rows)
                context.drawImage(bitmap, 0, -top)
                strip = context.getImageData(0, 0, width, min(rows, height - top)).data.to_bytes()
                rgba[4 * width * top : 4 * width * top + len(strip)] = strip
                await next_task()
            return Pixels(width, height, rgba)
        except JsException as error:
            raise OSError from error
        finally:
            bitmap.close()
