"""The states of the review, for the tours that judge every screen."""

from itertools import count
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
    game = record.new_game()

    def play(act, cell):
        record.clock_ms = 1300 * len(record.entries)
        record.entries.append(Entry(record.clock_ms, act, cell))
        apply(record.entries[-1], game)

    play(Act.OPEN, start)
    for move in count(1):
        if game.status is not Status.PLAYING:
            break
        odds, hidden = api.odds(game.position), set(game.position.showing(api.Face.HIDDEN))
        mines, lucky = sorted(odds.mines & hidden), hidden - layout.mines - odds.safe
        if at_moves and move > max(at_moves) + 3 and mines:
            play(Act.OPEN, mines[0])
            continue
        for cell in mines:
            play(Act.FLAG, cell)
        play(Act.OPEN, min(lucky if move in at_moves else odds.safe or lucky))
    return replay_link(record)


def tour(player):
    caption = player.element.locator(".replay-caption")
    player.follow(game_with_guesses([3, 7, 11]))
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
