"""The check of features against the oldest browsers must catch what it is there for."""

import re
import subprocess
from pathlib import Path

from tests.programs import require

TOOLS = Path(__file__).parents[2] / ".ci" / "web"
TOO_NEW = {
    "a.css": "a { color: contrast-color(red); }",
    "b.css": "a:has(b), c { top: 0; }",
    "c.css": "a { b { top: 0; } }",
    "d.css": "a { &:hover { top: 0; } }",
    "e.css": "a { --size: round(down, 1em, 1px); }",
    "f.css": "a { top: 1lh; }",
    "g.css": "@starting-style { a { top: 0; } }",
    "h.css": "a { user-select: none; }",
    "i.css": "::backdrop { color: var(--ink); }",
    "j.css": "a { color: rgb(from red r g b); }",
    "k.css": "a { grid-template-rows: subgrid; }",
    "l.css": "a:is(:has(b)) { top: 0; }",
    "a.js": "Promise.withResolvers();",
    "b.js": 'document.body.role = "row";',
    "c.js": "export const name = (node) => node.ariaLabel;",
    "d.js": "[].toSorted();",
    "e.js": "new CloseWatcher();",
    "sketch.js": "let a; a ??= 1;",
    "a.py": "js.Promise.withResolvers()",
    "b.py": 'node.role = "row"',
    "c.py": "node.checkVisibility()",
    "d.py": "js.requestIdleCallback(work)",
    "a.html": "<div popover></div>",
}
SAFE = {
    "safe.css": """@supports selector(:has(*)) { a:has(b) { top: 0; } }
        :is(a:has(b), c) { -webkit-user-select: none; user-select: none; top: 1svh; }""",
    "safe.js": "let a; a ??= [].at(0); new ArrayBuffer(1).transfer?.(0);",
    "safe.py": 'node.setAttribute("role", "js.Promise.withResolvers")  # Not node.ariaLabel.',
    "safe.html": '<dialog title="popover" inert></dialog>',
}


def test_features_that_are_too_new_are_named_and_no_others(tmp_path):
    subprocess.run([require("bash"), TOOLS / "check", "install"], check=True)
    files = TOO_NEW | SAFE
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    command = ["node", TOOLS / "compat" / "main.js", *files]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert set(re.findall(r"^(\S+):1: ", run.stdout, re.MULTILINE)) == set(TOO_NEW), run.stderr
    assert run.returncode == 1
