def tour(player):
    player.set("Speed tools")
    player.list_boards()
    yield "a new game, with the classic start on offer"
    player.close_sheet()
    player.running_game()
    yield "the speed tools"
    player.set("Speed tools", False)
