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


def test_a_phone_gets_hexagons_upright_and_keeps_their_name_and_rule_in_sight(phone):
    phone.choose("Custom")
    width, height = (phone.dialog.get_by_role("textbox", name=n) for n in ("Width", "Height"))

    def sides_for(shape):
        phone.dialog.get_by_role("radio", name=shape).check()
        return width.input_value(), height.input_value()

    assert [sides_for("Hexagons"), sides_for("Knight")] == [("12", "16"), ("16", "12")]
    height.fill("10")
    assert sides_for("Hexagons") == ("16", "10")
    phone.pick("Start")
    phone.tap((5, 5))
    expect(phone.element.locator(".controls").get_by_text("six cells")).to_be_visible()
    phone.list_boards()
    expect(phone.button("Custom Hexagons 16×10 · 25")).to_be_visible()
