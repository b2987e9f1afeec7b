from tests.split.ways_in import from_menu

WAYS = [(from_menu, "[data-command=settings]", "[value=backups]", "[data-command=back-up]")]
