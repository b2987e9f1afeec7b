"""The daily board, for the tests of the start."""

TIMERS_IN_AN_IDLE_MINUTE = ["the countdown to the next board"]
