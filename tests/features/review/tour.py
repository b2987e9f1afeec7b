"""The states of the review, for the tours that judge every screen."""

from random import Random

from playwright.sync_api import expect

from minesweeper import api
from minesweeper.records.links import replay_link
from minesweeper.records.record import Act, Entry, apply, board_record
from minesweeper.rules import DEFAULT_BOARD, Status, deal


def game_with_guesses(at_moves):
    """Return a link to a game of sure moves but for lucky guesses. With any, it ends on a mine."""
    layout = deal(DEFAULT_BOARD, start := DEFAULT_BOARD.grid.centre, Random(3))
    record = board_record(layout, start)
    game, cell = record.new_game(), start
    while True:
        record.clock_ms = 1700 * len(record.entries)
        record.entries.append(Entry(record.clock_ms, Act.OPEN, cell))
        apply(record.entries[-1], game)
        if game.status is not Status.PLAYING:
            return replay_link(record)
        odds, move = api.odds(game.position), len(record.entries)
        lucky = set(game.position.showing(api.Face.HIDDEN)) - layout.mines - odds.safe
        if at_moves and move > max(at_moves) + 6:
            cell = min(odds.mines)
        else:
            cell = min(lucky if move in at_moves else odds.safe or lucky)


def tour(player):
    caption = player.element.locator(".replay-caption")
    player.follow(game_with_guesses([4, 11, 17]))
    expect(player.button("Blunder")).to_be_visible()
    yield "a replay that plays"
    player.use(player.button("Blunder"))
    expect(caption).to_contain_text("Blunder")
    yield "a blunder in the review"
    player.use(player.button("Previous guess or mistake"))
    expect(caption).to_contain_text("guess")
    yield "the mistake before it"
    player.follow(game_with_guesses([]))
    expect(player.element.locator(".review h3").first).to_contain_text("No mistakes")
    player.element.get_by_role("slider", name="Move").press("End")
    expect(caption).to_contain_text("Won in")
    yield "a review with no mistakes"
    player.press("Escape")
