"""Links as they are written, and as they arrive."""

import pytest

from pegboard_tools.ui.page.links import fragment_of, record_of
from pegboard_tools.ui.shared.played import history_of

CROSS = "....o...ooo.....o......o........."
RELEASED = [
    "puzzle=22",
    "puzzle=cross",
    "lesson=1",
    "start=c1&finish=c7",
    "layout=" + CROSS,
    f"layout={CROSS}&finish=any",
]
HARMS = {
    "as it was": lambda link: link,
    "dots cut off": lambda link: link.rstrip("."),
    "tracked": lambda link: link + "&fbclid=IwAR0_x-" + "y" * 200,
    "cut and tracked": lambda link: link.rstrip(".") + "?utm_source=chat&fbclid=x",
    "full stop": lambda link: link + ".",
    "bracket": lambda link: link + ").",
    "quoted": lambda link: link + '",',
    "escaped": lambda link: link.replace("&", "&amp;"),
    "typeset": lambda link: link.replace("...", "…"),
    "capitals": lambda link: link.upper(),
}


def opened(fragment):
    history = history_of(record_of(fragment))
    return history.positions, history.game.goal, history.game.challenge


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("link", [*RELEASED, "start=d4&moves=d2d4f3d3", "pegs=d2d3&finish=d4"])
def test_a_link_survives_being_sent(link, harm):
    assert opened(HARMS[harm](link)) == opened(link)


@pytest.mark.parametrize("link", RELEASED)
def test_a_new_link_ends_in_a_letter_or_a_digit_and_opens_the_same_game(link):
    game = history_of(record_of(link)).game
    new = fragment_of({"game": game.name, "options": game.options, "moves": []})
    assert new.replace("=", "").replace("&", "").isalnum()
    assert opened(new) == opened(link)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("fbclid=x", "names no puzzle"),
        ("puzzle=1&puzzle=2", "not understood"),
        ("layout=", "not understood"),
        ("pegs=d2d9", "no hole 'd9'"),
        ("start=d4&moves=d2d4d2d4", "d2-d4 is not a legal move"),
        ("start=d4&moves=d2d4f3", "no hole"),
    ],
)
def test_a_bad_link_gets_its_cause(link, cause):
    with pytest.raises(ValueError, match=cause):
        opened(link)
