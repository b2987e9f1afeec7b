import pytest

from minesweeper.site.colours import with_fallbacks


def test_each_colour_of_a_pair_is_given_alone_too():
    assert with_fallbacks("a { color: var(--x, light-dark(rgb(1, 2, 3), var(--y, red))); }") == (
        "a { color: var(--x, var(--if-paired,light-dark(rgb(1, 2, 3),var(--y, red))) "
        "var(--if-light,rgb(1, 2, 3)) var(--if-dark,var(--y, red))); }"
    )


def test_every_pair_is_found():
    css = "a { background: linear-gradient(light-dark(red, tan), light-dark(blue, navy)); }"
    assert with_fallbacks(css).count("--if-dark") == 2


@pytest.mark.parametrize(
    "css", ["/* light-dark( */ a {}", "@supports not (color: light-dark(red, tan)) { a {} }"]
)
def test_comments_and_conditions_stay(css):
    assert with_fallbacks(css) == css
