"""The bots' side of their Web Worker; the Python place's worker.js calls `serve`."""

from __future__ import annotations

import asyncio
import gc
import importlib.metadata
import io
import sysconfig
import time
import zipfile
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import create_proxy

from minesweeper.bots import messages
from minesweeper.bots.errors import BotError, Fault
from minesweeper.bots.needs import PYPI, Needs, package_name
from minesweeper.bots.service import Service


async def serve(micropip_address: str) -> None:
    installer = _Installer(micropip_address)
    service = Service(js.postMessage, installer.install, time.monotonic)
    mail = asyncio.Queue[Any]()
    # It lives as long as the worker.
    js.addEventListener("message", create_proxy(lambda event: mail.put_nowait(event.data)))
    importlib.import_module("minesweeper.api")  # Most bots need it, and it is slow to compile.
    gc.freeze()
    js.postMessage(messages.write(messages.Ready()))
    while True:
        data = await mail.get()
        if isinstance(data, str):
            await service.answer(data)
        else:
            installer.wheels.append(wheel := Path("/tmp", data[0]))
            wheel.write_bytes(data[1].to_bytes())


class _Installer:
    def __init__(self, micropip_address: str) -> None:
        self.wheels: list[Path] = []
        self._address = micropip_address
        self._installed = Needs([], [], {})

    async def install(self, needs: Needs) -> None:
        try:
            if self.wheels:
                # Without what they depend on, for that would ask an index unannounced.
                paths = [f"emfs:{wheel}" for wheel in self.wheels]
                await (await self._micropip()).install(paths, deps=False)
                self.wheels.clear()
            if needs.packages and needs != self._installed:
                await self._install_from_indexes(needs)
                self._installed = needs
        except Exception as error:  # A wheel or an index can be wrong in any way.
            raise BotError(Fault.NOT_INSTALLED, str(error)) from None

    async def _install_from_indexes(self, needs: Needs) -> None:
        micropip, wanted = await self._micropip(), [*needs.packages]
        # micropip asks the same indexes for all that it installs, so the pinned ones go first.
        for package, index in needs.pinned.items():
            await micropip.install(package, deps=False, index_urls=[index])
            for found in importlib.metadata.distributions(name=package_name(package)):
                wanted += found.requires or []
        indexes = ["PYPI" if index == PYPI else index for index in needs.indexes]
        await micropip.install(wanted, index_urls=indexes)

    async def _micropip(self) -> Any:
        folder = Path(sysconfig.get_path("purelib"))
        if not (folder / "micropip").exists():
            data = await (await js.fetch(self._address)).arrayBuffer()
            zipfile.ZipFile(io.BytesIO(data.to_bytes())).extractall(folder)
            importlib.invalidate_caches()
        # Stock Pyodide's lock file names wheels that the site does not have.
        importlib.import_module("micropip._compat").LOCKFILE_PACKAGES.clear()
        return importlib.import_module("micropip")
