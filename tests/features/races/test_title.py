from tests.features.races.test_race import challenged


def test_a_game_whose_ghost_is_damaged_is_no_longer_called_a_race():
    _, bo, _ = challenged()
    bo.open(0)
    assert bo.view.title == "Race"
    (key,) = (key for key in bo.device.store if key.endswith(".challenge"))
    bo.device.store[key] = bo.device.store[key][:30]
    bo.reload()
    bo.flag(2)
    assert bo.view.title != "Race"
