def tour(player):
    player.from_menu("Settings")
    player.pick("Back up and restore")
    yield "backing up and restoring"
    player.close_sheet()
