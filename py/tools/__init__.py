"""Generators that maintainers run. None of them is shipped."""
