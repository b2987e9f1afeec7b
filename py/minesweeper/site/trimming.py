"""Takes the comments and the indentation out of our own scripts, styles and markup.

It works line by line, which is enough as none of their strings spans lines. After gzip, a real
minifier would save little more.
"""

import re

_SCRIPT_COMMENT = re.compile(
    rb"^ *(?://.*|/\*(?:(?!\*/)(?s:.))*\*/)\n|(?<=[;{,]) // .*", re.MULTILINE
)
_INDENT = re.compile(r"\n\s+")
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# A lone space may be a custom property's whole value, so that one stays.
_STYLE_SPACE = re.compile(r"(?<=[{};,])\n| (?=\{\n)|(?<=:) (?=[^;\n]+;\n)")


def trimmed_script(script: bytes) -> bytes:
    return trimmed_markup(_SCRIPT_COMMENT.sub(b"", script).decode()).encode()


def trimmed_styles(styles: bytes) -> bytes:
    return _STYLE_SPACE.sub("", trimmed_markup(_STYLE_COMMENT.sub("", styles.decode()))).encode()


def trimmed_markup(markup: str) -> str:
    return _INDENT.sub("\n", markup)
