import pytest

from minesweeper.site import server
from minesweeper.site.errors import SiteError


def test_a_taken_default_port_moves_on_and_a_chosen_one_is_refused(monkeypatch):
    with server.open_server({}, 0) as first:
        taken = first.server_port
        monkeypatch.setattr(server, "DEFAULT_PORT", taken)
        with server.open_server({}, None) as second:
            assert second.server_address[0] == "127.0.0.1"
            assert taken < second.server_port < taken + 50
        with pytest.raises(SiteError, match=f"Port {taken} is taken"):
            server.open_server({}, taken)


def test_the_address_is_known_without_a_look_up(monkeypatch):
    monkeypatch.setattr("socket.gethostbyaddr", lambda _: pytest.fail("asked the name server"))
    with server.open_server({}, 0) as opened:
        assert opened.url == f"http://127.0.0.1:{opened.socket.getsockname()[1]}/"
