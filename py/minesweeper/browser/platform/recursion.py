"""Keeps deeply nested input from killing Python."""

import json
from json import scanner


def read_json_in_python() -> None:
    """Have JSON read in Python: the reader in C can overflow the browser's stack, ending Pyodide.

    The one in Python raises `RecursionError`, as CPython's does.
    """
    vars(scanner)["make_scanner"] = vars(scanner)["py_make_scanner"]
    vars(json)["_default_decoder"] = json.JSONDecoder()
