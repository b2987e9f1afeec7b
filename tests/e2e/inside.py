"""Looks inside the page's Python. The product has no door for that, so the server adds one."""

_WRAPPER = b"""import { loadPyodide as load } from "./pyodide.mjs?real";
export const loadPyodide = async (settings) => (self.pyodide = await load(settings));"""


def expose_pyodide(host):
    """As `self.pyodide`. The service worker sees that the file is not ours, and stores nothing."""

    def answer(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", "text/javascript")
        handler.end_headers()
        handler.wfile.write(_WRAPPER)

    host.faults = {"/pyodide.mjs": answer} | {
        end: fault for end, fault in host.faults.items() if not end.endswith("/pyodide.mjs")
    }


def run_python(page_or_worker, code):
    return page_or_worker.evaluate("code => pyodide.runPython(code)", code)


def evaluate(page_or_worker, expression):
    """Unlike `run_python`, this needs neither the later pack nor the rest of the WebAssembly."""
    script = "text => pyodide.pyimport('builtins').eval(text, pyodide.toPy({}))"
    return page_or_worker.evaluate(script, expression)
