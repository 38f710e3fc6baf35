"""`make test-page`: what the browser keeps, and what happens when it cannot."""

import pytest

from page.visitor import Visitor, saves_of
from pegboard.rules.board import NAMES, pegs_of
from pegboard.store.opening import unwrap
from pegboard_tools.bench import stored
from pegboard_tools.sim.flash import FolderFlash
from pegboard_tools.sim.simulator import Simulator
from stores import backup_of, moves_listed, moves_of, ring, sample

pytestmark = pytest.mark.browser

AFTER_A_JUMP = set(NAMES) - {"d2", "d3"}
BLOCKED = """Object.defineProperty(globalThis, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); } });"""
NOTE_WHAT_IS_ASKED = """
    const linkTo = URL.createObjectURL;
    URL.createObjectURL = (blob) => linkTo((globalThis.saved = blob));
    HTMLAnchorElement.prototype.click = function () { globalThis.named = this.download; };
    StorageManager.prototype.persist = async () => (globalThis.persists = true);"""
NEW_YEARS_EVE = """
    globalThis.Date = class extends Date { constructor() { super("2027-01-01T03:47Z"); } };"""
FILL = """() => {
    for (let size = 1 << 23, key = 0; size; ) {
      try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def jump(visitor):
    visitor.reads("headline", "Your move")
    visitor.touch("d2-d4")
    visitor.reads("score", "1 move")


def test_what_the_released_page_stored_opens_whole(visit):
    files = {name: data.decode() for name, data in sample(2).items()}
    visitor = visit(stored=files, welcomed=False)
    visitor.reads("subtitle", "Lesson 1")
    visitor.finds_pegs_in({"d2", "d3"})
    visitor.press("Games", "Puzzles")
    visitor.sees("Puzzle 1: 2 pegs, par 1, solved alone, in par")
    visitor.press("Back", "Kept games", "Solitaire, the cross: solved")
    visitor.reads("study-detail", "Solved")


def test_a_released_ring_of_games_is_renamed_in_storage_too(visit):
    files = ring([50] * 10 + [7], unused=3)
    visitor = visit(stored={name: data.decode() for name, data in files.items()})
    visitor.reads("headline", "Your move")
    visitor.reload()
    kept = {name: text.encode() for name, text in visitor.stored().items()}
    assert not kept.keys() & files.keys()
    assert moves_listed(kept) == [moves_of(number) for number in range(507)]


@pytest.mark.parametrize("by", ["finger", "keys"])
def test_a_full_backup_goes_from_a_board_to_the_page_and_back(visit, by, pegboard, tmp_path):
    (tmp_path / "old").mkdir()
    for path, data in (stored.full_records() | stored.kept_games()).items():
        (tmp_path / "old" / path.removeprefix("/saves/")).write_bytes(data)
    pegboard("backup", tmp_path / "there.json", "--flash", tmp_path / "old")
    (tmp_path / "cut.json").write_bytes((tmp_path / "there.json").read_bytes()[:-99])
    visitor = visit(by=by, script=NOTE_WHAT_IS_ASKED)
    visitor.press("Settings")
    for file, outcome in (("cut.json", "cut short"), ("there.json", "Added 549 kept games")):
        visitor.page.set_input_files("#backup-file", tmp_path / file)
        visitor.reads("outcome", outcome)
    visitor.page.wait_for_function("() => globalThis.persists")
    visitor.reload()
    visitor.press("Games", "Puzzles", "Puzzle 132:")
    visitor.reads("subtitle", "Puzzle 132")
    visitor.press("Settings", "Save a backup")
    (tmp_path / "back.json").write_text(visitor.page.evaluate("saved.text()"))
    assert pegboard("restore", tmp_path / "back.json", "--flash", tmp_path / "new")[0] == 0
    old, new = (Simulator(FolderFlash(tmp_path / name)) for name in ("old", "new"))
    for line in ("games", "games 1", "games 549", "records", "scores"):
        assert new.send(line) == old.send(line)


def test_all_is_stored_again_when_the_sites_data_is_cleared_under_the_page(visit):
    visitor = visit(fragment="puzzle=1")
    visitor.press("Play")
    visitor.touch("d1-d3")
    visitor.reads("headline", "Solved")
    visitor.page.wait_for_function("() => localStorage['pegboard/recordscopy.sav']")
    before = visitor.stored()
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.wait_for_function(f"() => localStorage.length === {len(before)}")
    assert visitor.stored() == before


@pytest.mark.parametrize("by", ["finger", "keys"])
def test_the_welcome_outlasts_a_reload_and_loads_a_backup(visit, by, tmp_path):
    (tmp_path / "old.json").write_text(backup_of(sample(2)))
    visitor = visit(by=by, welcomed=False)
    visitor.reads("headline", "Your move")
    visitor.reload()
    visitor.load_backup(tmp_path / "old.json", "Added")
    visitor.press("Done")
    visitor.reload()
    assert visitor.page.is_hidden("#welcome")
    visitor.press("Games", "Puzzles")
    visitor.sees("Puzzle 1: 2 pegs, par 1, solved alone, in par")


def test_a_backup_has_the_local_date_and_is_confirmed(visit):
    device = {"timezone_id": "America/Los_Angeles"}
    visitor = visit(device=device, script=NOTE_WHAT_IS_ASKED + NEW_YEARS_EVE)
    visitor.press("Settings", "Save a backup")
    visitor.reads("outcome", "pegboard-2026-12-31.json")
    assert visitor.page.evaluate("named") == "pegboard-2026-12-31.json"


def test_a_bad_link_gets_a_message_and_its_text_stays_text(visit):
    visitor = visit()
    for fragment, cause in [
        ("puzzle=100", "are 1 to 99"),
        ("start=d2&finish=e3", "can never be on e3"),
        ("puzzle=<img/src=x>", "img"),
        ("layout=" + "o" * 500, "too long"),
    ]:
        visitor.page.evaluate("it => { location.hash = it }", fragment)
        visitor.reads("linked-words", cause)
        assert visitor.page.locator("img").count() == 0
    visitor.press("Play on here")
    visitor.reads("subtitle", "Start on d4")


def test_a_game_is_added_to_the_logbook_of_an_earlier_visit(visit):
    simulator = Simulator()
    for line in ("new tittattoe", "new solitaire"):
        simulator.set_pegs(pegs_of(simulator.send(line)["position"]))
        simulator.wait(500)
        for hole in ("d4", "d3", "c3", "e4", "e5") if "tittattoe" in line else ():
            simulator.place(hole)
            simulator.wait(500)
    earlier = saves_of(simulator)
    visitor = visit(stored=earlier)
    jump(visitor)
    visitor.press("Set up")
    visitor.reads("score", "0 moves")
    visitor.reload()
    first, second = visitor.stored()["kept1.sav"].splitlines(keepends=True)
    assert first == earlier["kept1.sav"]
    assert unwrap(second.encode())["moves"] == "d2-d4"


def test_with_storage_blocked_it_plays_and_says_so(visit):
    visitor = visit(script=BLOCKED)
    visitor.reads("notice", "not keeping your progress")
    jump(visitor)


def test_with_storage_full_it_plays_says_so_and_catches_up_later(visit):
    visitor = visit()
    visitor.page.evaluate(FILL)
    visitor.switch("Sound")
    visitor.reads("notice", "not keeping your progress")
    visitor.page.evaluate("localStorage.clear()")  # as a player might, to make room
    jump(visitor)
    visitor.page.wait_for_selector("#notice:empty", state="attached")
    assert '"sound":"off"' in visitor.stored()["settings.sav"]


def test_damaged_saves_are_kept_aside_and_it_plays_and_says_so(visit):
    damaged = {
        "game.sav": 'pegboard 1 00000000 {"game":"soli',
        "records.sav": "\0☃ <b>not a save</b>",
        "settings.sav": "x" * 1_000_000,
    }
    visitor = visit(stored=damaged | {"games.sav": "?" * 999})
    for meaning in ("so a new one has begun", "as on a new board", "copies of your records"):
        visitor.reads("detail", meaning)
    jump(visitor)
    visitor.reload()
    assert visitor.pegs() == AFTER_A_JUMP
    kept = visitor.stored()
    for name, text in damaged.items():
        assert kept[name + ".1"] == text[:64_000]


def test_a_tab_that_is_left_behind_cannot_undo_progress(visit):
    first = visit()
    first.reads("headline", "Your move")
    second = Visitor(first.page.context)
    jump(second)
    first.page.bring_to_front()
    first.page.get_by_role("button", name="Carry on here").click()
    first.reads("score", "1 move")
    assert (first.pegs(), second.troubles) == (AFTER_A_JUMP, [])
