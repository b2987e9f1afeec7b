"""Library modules that Pyodide imports as it starts, but that the game has no use for.

Each is replaced by the few names that its importers read. They are tied to the pinned Pyodide,
and the build starts that Pyodide with them, so a mismatch stops the build.
"""

_NO_NAMES = "__all__ = ()"
_UNUSED_ASYNCIO = ("base_events", "graph", "protocols", "streams", "subprocess")

STAND_INS = {
    **{f"asyncio.{name}": _NO_NAMES for name in (*_UNUSED_ASYNCIO, "taskgroups", "transports")},
    "asyncio.unix_events": f"""{_NO_NAMES}
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy""",
    "pyodide._package_loader": """
import site
from collections import UserString as Path
from pyodide_js import loadedPackages  # A snapshot expects this to be held.
SITE_PACKAGES, DSO_DIR = Path(site.getsitepackages()[0]), Path("/usr/lib")
def init_loaded_packages(): pass
""",
    "signal": "from _signal import *",
    "socket": "from _socket import AF_UNSPEC, AI_PASSIVE",
    "subprocess": "PIPE = -1",
}
