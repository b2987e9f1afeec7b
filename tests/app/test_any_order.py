"""Anything that a player can do, in any order, on two devices, against a plain model.

A feature adds to it by any of these lists in tests/features/NAME/any_order.py:
- `RULES`, classes whose rules change what a backup carries, and `MORE_RULES`, for all others;
- `AT_EVERY_STEP` and `AT_REST`, functions that check a tab;
- `ODD_ADDRESSES` to follow, and for checks.py `UNSEEN_WORK` and `WORK_THAT_MARKS`.

For a long run with a new seed: ANY_ORDER_RUNS=1000 pytest tests/app/test_any_order.py
"""

import os

from hypothesis import HealthCheck, settings

from tests.app.any_order.anything import Anything
from tests.app.any_order.two_devices import TwoDevices
from tests.feature_steps import feature_items

RUNS = int(os.environ.get("ANY_ORDER_RUNS", 0))


_RULES = feature_items("any_order", "RULES")


class AnyOrder(Anything, *_RULES, *feature_items("any_order", "MORE_RULES")):
    pass


class WithBackups(TwoDevices, *_RULES):
    pass


TestAnyOrder, TestTwoDevices = AnyOrder.TestCase, WithBackups.TestCase
TestAnyOrder.settings = settings(
    max_examples=RUNS or 50,
    stateful_step_count=50,
    derandomize=not RUNS,
    suppress_health_check=list(HealthCheck),
    report_multiple_bugs=False,
)
TestTwoDevices.settings = settings(
    TestAnyOrder.settings, max_examples=RUNS or 25, stateful_step_count=30
)
