"""The solver's side of the Web Worker; web/worker.js calls `serve`."""

from __future__ import annotations

import asyncio
import pickle
import time
from random import Random

import js
from pyodide.ffi import create_proxy, to_js

from minesweeper.solver.service import Service


async def serve() -> None:
    service = Service(time.monotonic, Random())
    has_mail = asyncio.Event()

    def receive(event: js.MessageEvent[js.ArrayBuffer]) -> None:
        service.receive(pickle.loads(event.data.to_bytes()))
        has_mail.set()

    js.addEventListener("message", create_proxy(receive))  # Lives as long as the worker.
    js.postMessage("ready")
    while True:
        await has_mail.wait()
        has_mail.clear()
        while service.is_busy:
            for reply in service.work():
                js.postMessage(to_js(pickle.dumps(reply)))
            # A worker cannot be interrupted, so this is the moment for a cancel to arrive.
            await asyncio.sleep(0)
