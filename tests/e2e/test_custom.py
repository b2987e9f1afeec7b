from playwright.sync_api import expect


def test_mines_are_offered_for_a_shape_and_size_until_the_player_types_some(player):
    player.choose("Custom")
    width, mines = (player.dialog.get_by_role("textbox", name=n) for n in ("Width", "Mines"))
    player.press("ArrowRight", "ArrowRight")
    expect(player.dialog.get_by_text("The edges are joined")).to_be_visible()
    expect(mines).to_have_value("38")
    width.fill("8")
    expect(mines).to_have_value("19")
    mines.fill("21")
    player.dialog.get_by_role("radio", name="Hexagons").check()
    width.fill("9")
    expect(mines).to_have_value("21")
    player.pick("Start")
    expect(player.element.locator(".picker")).to_contain_text("Hexagons")

    player.reload().choose("Custom")
    expect(player.dialog.get_by_role("radio", name="Hexagons")).to_be_focused()
    player.press("ArrowLeft")
    expect(player.dialog.get_by_role("radio", name="Squares")).to_be_checked()
    expect(mines).to_have_value("21")
