"""A finished game's figures, and whether it set a best time."""

from minesweeper.app.core import App
from minesweeper.app.library.filing import readable_games
from minesweeper.app.modes.playing import Playing
from minesweeper.records.statistics import tally
from minesweeper.records.summary import summarising
from minesweeper.wording import figures
from minesweeper.wording import library as words


async def give_figures(app: App, playing: Playing, *, aloud: bool) -> None:
    game = await app.ports.solver.think(summarising(playing.game.record))
    playing.add_to_result(figures=figures.measures_line(game))
    if game.can_be_best:
        games = [each for each in await readable_games(app) if each.kind == game.kind]
        playing.add_to_result(best=(news := words.new_best(game, tally(games))))
        if news and aloud:
            app.say(news, follows=True)
