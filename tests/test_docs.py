"""Every link within the docs, and every page of them that the source names, leads somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/**/*.md"))
SOURCE_SUFFIXES = {".py", ".pyi", ".js", ".mjs", ".css", ".html", ".toml", ".yml", ""}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    """Yield the file and the anchor of each relative link in a page."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def sources():
    inside = (ROOT.glob(f"{folder}/**/*") for folder in ("py", "web", "tests", ".ci", ".github"))
    for found in (ROOT.iterdir(), *inside):
        for path in found:
            if path.suffix in SOURCE_SUFFIXES and "node_modules" not in path.parts:
                yield path


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in (README, *PAGES)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken, "\n".join(broken)


def test_the_readme_leads_to_every_page():
    assert {target for target, _ in links(README) if target.suffix == ".md"} == set(PAGES)


def test_every_page_that_the_source_names_exists():
    named = {
        name
        for path in filter(Path.is_file, sources())
        for name in re.findall(rb"(?<![\w/])docs/[\w/-]+\.\w+", path.read_bytes())
    }
    assert named
    assert [name for name in named if not (ROOT / name.decode()).exists()] == []
