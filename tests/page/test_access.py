"""`make test-page`: that everyone can see it and work it, and that it costs little."""

import pytest

from page.visitor import PAGE

pytestmark = pytest.mark.browser

AXE = PAGE.parents[1] / ".tools" / "page" / "node_modules" / "axe-core" / "axe.min.js"
SIZES = [(320, 460), (375, 553), (320, 568), (568, 320), (1280, 720)]
LOST_AT_THE_FOURTH = "d2d4d5d3b4d4d3d5f4d4e6e4c5e5a5c5c2c4d4f4d7d5f3d3g4e4e5e3e3c3c4c2"
CUT_OFF = """all => all.filter((it) => {
    const {left, right, top, bottom} = it.getBoundingClientRect();
    const ends = [top + 3, bottom - 3].map((y) => document.elementFromPoint((left + right) / 2, y));
    const spills = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2;
    return spills || !ends.every((end) => it.contains(end));
}).map((it) => it.id || it.textContent)"""
COUNT_FRAMES = """
    globalThis.drawn = 0;
    const ask = requestAnimationFrame;
    globalThis.requestAnimationFrame = (then) => (drawn++, ask(then));"""


def test_the_page_is_small_and_carries_its_notices(visit):
    assert PAGE.stat().st_size < 1_500_000
    shown = visit().page.text_content("details")
    for notice in ("pegboard contributors", "Damien P. George", "Adafruit", "hereby granted"):
        assert notice in shown


def test_a_web_server_is_asked_for_the_page_and_nothing_else(visit, served):
    visitor = visit(url=served.url)
    visitor.press("HINT")
    visitor.reads("headline", "Try")
    assert served.asked == ["/" + PAGE.name]


def test_the_controls_and_the_words_are_in_view_and_readable_at_every_size(visit):
    visitor = visit()
    page = visitor.page
    visitor.reads("detail", "Par is")  # the longest words of ordinary play

    def assert_in_view(parts, least):
        boxes = "all => all.map(it => it.getBoundingClientRect().toJSON())"
        found = page.eval_on_selector_all(parts, boxes)
        assert len(found) >= least
        for box in found:
            assert 0 <= box["left"] < box["right"] <= width, (width, height, box)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height, box)

    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert_in_view("main button, #headline, #detail", 40)
        words, panel = (page.locator(part).bounding_box() for part in ("#detail", "#message"))
        assert words["y"] + words["height"] <= panel["y"] + panel["height"]
        assert page.evaluate("parseFloat(getComputedStyle(d4.lastChild).fontSize)") >= 11
        assert page.locator("#score").bounding_box()["height"] < 3 * 26  # two lines, unwrapped
        visitor.press("Games", "Pegity")
        assert_in_view("#back, #confirm", 2)
        page.keyboard.press("Escape")
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator("#d4").bounding_box()["width"] >= 44  # a fingertip


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (390, 844), (844, 430)], ids=str)
def test_nothing_is_cut_off_on_a_phone_and_all_is_a_fingertip_high(visit, size):
    visitor = visit(size)
    page = visitor.page

    def assert_whole(parts):
        assert page.eval_on_selector_all(parts, CUT_OFF) == []

    visitor.reads("detail", "Par is")
    assert_whole("#message, .corner button, #actions, #actions button")
    visitor.choose("Pegity", Players="Against the board, medium")
    visitor.reads("subtitle", "medium")
    assert_whole("header, header > *, #message")
    page.evaluate(f"location.hash = 'start=d4&moves={LOST_AT_THE_FOURTH}'")
    visitor.reads("subtitle", "Start on d4")
    visitor.press("Review", "Where did it go wrong?")
    visitor.reads("study-headline", "Jump 4 of 16")
    assert_whole("#study form, #study-board, #jumps [aria-current=true]")
    visitor.press("c4-c2")
    assert_whole("#study-board, #jumps [aria-current=true]")
    heights = page.eval_on_selector_all("#jumps button", "all => all.map(it => it.offsetHeight)")
    assert min(heights) >= 44
    visitor.press("Close", "Games", "Make a puzzle")
    assert_whole("#maker button, #maker-words")
    assert page.locator("#maker [data-hole=d4]").bounding_box()["height"] >= 43.9


def test_axe_finds_nothing_serious(visit):
    visitor = visit(script=AXE.read_text(encoding="utf-8"), welcomed=False)
    views = [
        lambda: None,
        lambda: (visitor.press("The full game"), visitor.touch("d2-d4")),
        lambda: (visitor.reads("score", "1 move"), visitor.press("Review")),
        lambda: visitor.press("Where did it go wrong?"),
        lambda: visitor.press("Close", "Settings"),
        lambda: visitor.press("Send a link"),
        lambda: (visitor.press("Done", "Done", "Set up"), visitor.become("Blue")),
        lambda: (visitor.become("White"), visitor.press("Games")),
        lambda: visitor.press("Kept games"),
        lambda: visitor.press("Back", "Lessons"),
        lambda: visitor.press("Back", "Pegity"),
        lambda: (visitor.press("Back", "Make a puzzle"), visitor.stand("d2 d3")),
    ]
    for open_view in views:
        open_view()
        found = visitor.page.evaluate("axe.run().then(it => JSON.stringify(it.violations))")
        assert not any(f'"impact":"{impact}"' in found for impact in ("serious", "critical")), found


def test_the_keyboard_reaches_everything_and_keeps_its_place(visit):
    visitor = visit((1280, 720), "keys")
    page, keys = visitor.page, visitor.page.keyboard
    assert page.is_visible("#keys") and page.is_visible("#follow kbd")
    page.focus("#choose")
    keys.press("Tab")
    for hole in ("d2", "d4"):
        visitor.walk_to(hole)
        keys.press("Space")
    visitor.reads("score", "1 move")
    keys.press("h")
    visitor.reads("headline", "Try")
    page.press("#follow", "Enter")
    visitor.reads("score", "2 moves")
    assert page.evaluate("document.activeElement.id") == "follow"
    keys.press("g")
    visitor.press("Solitaire")
    page.get_by_label("Start hole").focus()
    keys.type("c5")
    visitor.press("Start")
    visitor.reads("subtitle", "Start on c5")


def test_the_letter_keys_work_in_russian(visit):
    visitor = visit(by="keys")
    for kind in ("keydown", "keyup"):
        event = f"new KeyboardEvent('{kind}', {{key: 'р', code: 'KeyH'}})"
        visitor.page.evaluate(f"dispatchEvent({event})")
    visitor.reads("headline", "Try")


def test_forced_colours_leave_the_pegs_and_lights_as_they_are(visit):
    visitor = visit()
    visitor.reads("headline", "Your move")
    visitor.page.emulate_media(forced_colors="active")
    for part in ("#d2 .peg", "#d2 .light"):
        painted = (
            "it => [getComputedStyle(it).forcedColorAdjust, getComputedStyle(it).backgroundImage]"
        )
        adjustment, image = visitor.page.eval_on_selector(part, painted)
        assert adjustment == "none" and "gradient" in image


def test_left_alone_it_stops_asking_for_frames_and_a_touch_wakes_it(visit):
    visitor = visit(script=COUNT_FRAMES)
    visitor.reads("headline", "Your move")
    stands_still = (
        "new Promise(done => { const n = drawn; setTimeout(() => done(n === drawn), 600) })"
    )
    assert any(visitor.page.evaluate(stands_still) for _ in range(100))
    visitor.touch("d2-d4")
    visitor.reads("score", "1 move")
