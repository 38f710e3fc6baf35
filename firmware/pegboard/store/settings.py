"""The settings: the board's own, and each player's coach."""

from micropython import const

from pegboard.rules.game import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

SETTINGS = {
    "coach": ("off", "on"),
    "sound": ("on", "off"),
    "brightness": ("3", "1", "2", "4", "5"),
    "player": ("1", "2", "3", "4"),
}


class Settings:
    def __init__(self) -> None:
        self.values = choose({}, SETTINGS)  # with the current player's coach
        self.coached: list[str] = []  # the other players who have the coach on

    def __getitem__(self, key: str) -> str:
        return self.values[key]

    def change(self, changes: dict[str, str]) -> bool:
        """Returns whether any differed. Raises ValueError, having changed none, for a bad one."""
        wanted = choose(dict(self.values, **changes), SETTINGS)
        leaving, player = self["player"], wanted["player"]
        if player != leaving:
            wanted["coach"] = changes.get("coach", "on" if player in self.coached else "off")
            self.coached = [other for other in self.coached if other != player]
            self.coached += [leaving] if self["coach"] == "on" else []
        before, self.values = self.values, wanted
        return wanted != before

    def snapshot(self) -> object:
        return dict(self.values, coached=self.coached)

    def take_up(self, saved: "Any") -> None:
        coached = [str(player) for player in saved.pop("coached", [])]
        self.values, self.coached = choose(saved, SETTINGS), coached
