"""A game as plain data: in its player's save, or as a line in the list of kept games."""

from micropython import const

from pegboard.play.history import PLAYERS, History
from pegboard.rules.game import number_in
from pegboard.rules.games import new_game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    Saved = dict[str, Any]


def file_of(player: int) -> str:
    """The name of the save that holds this player's own game."""
    return "game" + (str(player) if player > 1 else "")


def snapshot(history: History, player: int, number: int) -> "Saved":
    """For `restored`. Each player's games are numbered, which tells two equal ones apart."""
    game = history.game
    data: Saved = {"number": number, "game": game.name}
    data["options"] = dict(game.options, **game.unlisted)
    data["moves"], data["helped"], data["player"] = history.written, history.helped, player
    if any(history.earlier_results):
        data["match"] = list(history.earlier_results)
    if history.ending:
        data["ending"] = " ".join([str(move) for move in history.ending])
    return data


def summary(history: History, player: int, number: int) -> "Saved":
    """As the list keeps it. An ending that was taken back stands, and so does a plain result."""
    data, position = snapshot(history, player, number), history.position
    data["options"].pop("line", None)  # an own puzzle's par is too long, and can be looked up
    if history.ending:
        for move in history.ending:
            position = history.game.play(position, move)
        data["moves"] = (data["moves"] + " " + data.pop("ending")).strip()
    data["result"] = history.game.only_result(position)
    return data


def key_of(game: "Saved") -> list[object]:
    """What a kept game is known by."""
    return [game["number"], player_of(game), game["game"], game["moves"]]


def player_of(game: "Saved") -> int:
    """Games from before there were players are the first player's."""
    return number_in("player", str(game.get("player", 1)), 1, PLAYERS)


def is_played(history: History) -> bool:
    """Whether a person has moved in it. The board's own opening move does not count."""
    return bool(history.ending) or history.previous_turn() is not None


def restored(saved: "Saved") -> History:
    """Raises ValueError, as for a move that is not legal."""
    history, texts = History(new_game(saved["game"], saved["options"])), saved["moves"].split()
    history.replay(texts + saved.get("ending", "").split())
    if len(history.moves) > len(texts):
        history.rewind(len(texts))
    history.helped = bool(saved.get("helped", True))  # release 1.2 kept games without saying
    red, yellow, drawn = [int(games) for games in saved.get("match", (0, 0, 0))]
    history.earlier_results = red, yellow, drawn
    return history
