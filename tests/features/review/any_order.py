"""The review's part in tests/app/test_any_order.py."""

ODD_ADDRESSES = ["#review"]
