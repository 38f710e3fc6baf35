"""What the menu offers: each game's own entries, the settings and the self-test."""

from micropython import const

from pegboard.menu.choices import CROSS, QUESTION, Choice, Entry, bar, drawn
from pegboard.rules.board import FULL
from pegboard.rules.games import GAMES, module_of, new_game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegboard.menu.choices import Page, PageMaker, Scene

# People learn how many presses reach the settings, so further games are listed after them.
_FRONT_GAMES = const(4)
_TICK = drawn("... ... .....o. .o..o.. ..oo... ... ...")
_SLIDERS = drawn("... ooo ....... ..ooo.. ....... ooo ...")
_SUN = drawn(".o. ... ..ooo.. o.ooo.o ..ooo.. ... .o.")
_NOTE = drawn(".oo .o. ...o... ...o... .ooo... oo. ...")


class Catalogue:
    """`pegs` tells how the pegs stand, for a puzzle of one's own."""

    def __init__(
        self,
        rank: "Callable[[str | int], str]",
        settings: dict[str, str],
        pegs: "Callable[[], int]",
        last_entries: "Callable[[], list[Entry]]" = list,
    ) -> None:
        self.grade = rank
        self.player = int(settings["player"])
        self.pegs = pegs
        self._settings = settings
        self._last_entries = last_entries
        entries = [entry for name in GAMES[:_FRONT_GAMES] for entry in _entries_of(name)]
        self.shortcuts: list[Choice] = [entry for entry in entries if entry.shortcut]
        # The beginning of the first page, which is quick to make.
        self.front: list[Choice] = [entry for entry in entries if not entry.shortcut]
        self.front += [
            Entry("Settings", "set", [_setting_page, self._value_page], ("option", _SLIDERS)),
            Entry("Self-test", "selftest", [], ("yes", _TICK), ("goal", FULL)),
        ]

    def page_after(self, picked: list[Choice]) -> "Page":
        if not picked:
            further: list[Choice] = []
            for name in GAMES[_FRONT_GAMES:]:
                further += _entries_of(name)
            further += self.shortcuts
            further += self._last_entries()
            return self.front + further
        # Not by its class: a game's module may hold an Entry from before the menu was unloaded.
        pages: list[PageMaker] = getattr(picked[0], "pages", [])
        return pages[len(picked) - 1](picked, self) if len(picked) <= len(pages) else []

    def _value_page(self, picked: list[Choice], scene: "Scene") -> "Page":
        """The present value comes first."""
        key = picked[1].label.lower()
        if key == "brightness":
            pictures = [(str(level), ("option", bar(level))) for level in range(1, 6)]
        else:
            pictures = [("on", ("yes", _TICK)), ("off", ("no", CROSS))]
        page = [
            Choice(f"{picked[1].label} {value}", f"{key}={value}", picture)
            for value, picture in pictures
        ]
        now = [value for value, _ in pictures].index(self._settings[key])
        return page[now:] + page[:now]


def _entries_of(name: str) -> list[Entry]:
    module = module_of(name, "menu")
    return module.ENTRIES[name] if module else new_game(name, {}).entries()


def _setting_page(picked: list[Choice], scene: "Scene") -> "Page":
    return [
        Choice("Brightness", "", ("option", _SUN)),
        Choice("Sound", "", ("option", _NOTE)),
        Choice("Coach", "", ("option", QUESTION)),
    ]
