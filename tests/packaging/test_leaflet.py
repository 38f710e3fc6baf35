import re
from pathlib import Path

from pegboard.device.palette import LOOKS
from pegboard.menu.menu import choices_of
from pegboard_tools.generate.leaflet import WORDS, leaflet, sample_menu

TEXT = WORDS.read_text(encoding="utf-8")


def test_the_leaflet_explains_twelve_different_looks():
    cues = re.findall(r"{{rhythm ([\w-]+)}}", TEXT)
    assert len({LOOKS[cue] for cue in cues}) == len(cues) == 12


def test_the_leaflet_shows_the_whole_menu_in_order():
    section = TEXT.split("<h2>The menu</h2>")[1].split("<h2>")[0]
    entries = choices_of(sample_menu().page_after([]))
    assert re.findall(r"{{(.+)\|", section) == [entry.label for entry in entries]


def test_the_committed_leaflet_is_the_firmwares():
    committed = Path(__file__).parents[2] / "docs" / "pictures" / "leaflet.html"
    assert committed.read_text(encoding="utf-8") == leaflet(), "run `make pictures`"
