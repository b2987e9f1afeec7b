"""Files that are brought to the Python place. None of them runs for being opened."""

import re
from collections.abc import Sequence

from minesweeper.app.core import App
from minesweeper.app.ports import File
from minesweeper.features.python import words
from minesweeper.features.python.arena import Arena
from minesweeper.features.python.drafts import LONGEST_SOURCE
from minesweeper.features.python.open_bot import OpenBot
from minesweeper.features.python.runner import Runner
from minesweeper.wording.catalogue import sentences

LARGEST_WHEEL = 20_000_000
_PURE_WHEEL = re.compile(r"\w+-[\w.!+-]+-none-any\.whl", re.ASCII)


async def add_files(
    app: App, files: Sequence[File], open_bot: OpenBot, runner: Runner, arena: Arena
) -> None:
    async def add(file: File) -> str:
        if _PURE_WHEEL.fullmatch(file.name):
            if file.size > LARGEST_WHEEL:
                return words.too_large(file.name, LARGEST_WHEEL)
            data = await file.read(0, file.size)
            arena.stop()
            runner.add_wheel(file.name, data)
            return words.wheel_added(file.name)
        if not file.name.lower().endswith(".py"):
            return words.not_for_bots(file.name)
        if file.size > LONGEST_SOURCE:
            return words.too_large(file.name, LONGEST_SOURCE)
        source = (await file.read(0, file.size)).decode("utf-8-sig")
        if "\0" in source:  # As UTF-16 has, which may pass for UTF-8.
            return words.not_text(file.name)
        open_bot.add(f"{file.name[:-3]}.py", re.sub(r"\r\n?", "\n", source))
        arena.start_over()
        return words.opened(open_bot.name)

    news = []
    for file in files:
        try:
            news.append(await add(file))
        except UnicodeError:
            news.append(words.not_text(file.name))
        except OSError:
            news.append(words.not_read(file.name))
    app.tell(sentences(*news))
