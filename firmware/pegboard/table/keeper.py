"""Saves the game on the table as its player's, and puts it aside when another replaces it.

A change to the list of kept games is first written into the player's save, then made, and then
struck from the save. So after a power cut it can be made again, and no game is lost or doubled.
"""

from micropython import const

from pegboard.play.history import History
from pegboard.play.referee import Referee
from pegboard.play.states import SPILT, UNDONE
from pegboard.store import games
from pegboard.store.storage import Storage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pegboard.store.games import Saved
    from pegboard.store.kept import KeptGames


class Keeper:
    def __init__(self, referee: Referee, storage: Storage) -> None:
        self.player = 1
        self.history = referee.history  # until `follow` finds another on the table
        self.number = 0  # of that game, among this player's
        self.highest = 0  # of their numbers so far
        self.to_keep: list[Saved] = []  # put aside, and not yet in the list
        self.listed: list[object] | None = None  # its key, while the list holds it too
        # What UNDO goes back to, until a person moves.
        self.follows_a_game = False
        self.set_up_left: Saved | None = None  # OK began the pegs that stood, in place of this
        self._referee = referee
        self._storage = storage

    def follow(self) -> None:
        """Call after anything has happened."""
        history = self._referee.history
        if history is not self.history:
            if games.is_played(self.history):
                self.to_keep.append(self.summary())
                self.follows_a_game = True
            self.highest += 1
            self.history, self.number = history, self.highest
        if (self.follows_a_game or self.set_up_left) and games.is_played(history):
            self.follows_a_game, self.set_up_left = False, None

    def take_up(self, history: History, kept: "Saved") -> None:
        """Put a kept game in the place of the one on the table."""
        if self.listed:
            self.save()  # only one game at a time can be on its way out of the list
        self._referee.restore(history, UNDONE)
        self.follow()
        self.number, self.listed = int(kept["number"]), games.key_of(kept)

    def summary(self) -> "Saved":
        return games.summary(self.history, self.player, self.number)

    def kept_games(self) -> "KeptGames":
        """As they are told of: the game on the table is the latest, once it has ended."""
        from pegboard.store.kept import KeptGames

        ended = self.history.ending or (self.history.result and self.history.moves)
        return KeptGames(self._storage.troubles, self.to_keep + ([self.summary()] if ended else []))

    def save(self) -> None:
        self.write()
        if self.to_keep or self.listed:
            from pegboard.store.keeping import Keeping

            if Keeping(self._storage.troubles, self.to_keep).bring_up_to_date(self.listed):
                self.listed = None
                self.write()

    def write(self) -> None:
        """The player's save alone."""
        referee = self._referee
        data = games.snapshot(self.history, self.player, self.number)
        data["begun"] = referee.begun
        data["held"] = referee.state if referee.state in (SPILT, UNDONE) else None
        if referee.mistake:
            data["held"], data["mistake"] = UNDONE, str(referee.mistake)
        if self.highest != self.number:
            data["highest"] = self.highest
        for key in ("to_keep", "listed", "follows_a_game", "set_up_left"):
            if getattr(self, key):
                data[key] = getattr(self, key)
        self._storage.save(games.file_of(self.player), data)
