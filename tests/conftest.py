import pytest
from hypothesis import settings

from minesweeper.site.build import build_site
from minesweeper.site.runtime import obtain_runtime

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def runtime():
    found = obtain_runtime(None, print)
    assert not found.hosted_at, "The tests need Pyodide on this machine: install Node.js and npm."
    return found


@pytest.fixture(scope="session")
def site(runtime):
    return build_site(runtime)
