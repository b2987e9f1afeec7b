"""The speed tools' part in tests/app/test_any_order.py."""

UNSEEN_WORK = ["_follow_game", "_follow_replay"]
