"""The commands that tell of the kept games, add moves, and mark a game as helped."""

from pegboard import events
from pegboard.console.reach import Reach
from pegboard.device import files
from pegboard.play.history import MATCH_RESULTS, History
from pegboard.play.states import UNDONE
from pegboard.rules.games import FIRST_GAME
from pegboard.store import games
from pegboard.store.keeping import Keeping


def tell_games(reach: Reach, rest: str) -> object:
    listed = reach.table.keeper.kept_games()
    if not rest:
        return {"games": len(listed)}
    if rest.lower() == "unfinished":
        return {"unfinished": listed.unfinished(reach.table.player)}
    game = listed.game(listed.place_named("games", rest))
    told = {key: game.get(key) for key in ("game", "result", "helped")}
    told["options"] = {key: game["options"][key] for key in game["options"] if key != "dealt"}
    told["moves"], told["player"] = str(game["moves"]).split(), games.player_of(game)
    if game["game"] != FIRST_GAME:
        before = zip(MATCH_RESULTS, game.get("match", (0, 0, 0)))
        told["match"] = {result: won + (result == game["result"]) for result, won in before}
    return told


def play(reach: Reach, rest: str) -> None:
    """Moves that no hand has made, so the game counts as helped."""
    table, texts = reach.table, rest.lower().split()
    history = table.referee.history
    if not texts:
        raise ValueError("play takes the moves to make, such as d2-d4")
    ahead = History(history.game, history.position)
    ahead.replay(texts)
    for move in ahead.moves:
        history.push(move)
    history.helped = True
    table.referee.restore(history, UNDONE)
    table.watch_again()
    table.announce(events.HELPED)


def note_help(reach: Reach, rest: str) -> None:
    """For a front that is about to tell a player how a game can be won."""
    table = reach.table
    listed = table.keeper.kept_games()
    place = listed.place_named("help", rest) if rest else 0
    if (listed.game(place)["result"] if place else table.referee.history.result) == "solved":
        return  # nothing can help it any more
    if not place or games.key_of(listed.game(place)) == games.key_of(table.keeper.summary()):
        table.note_help()
        return
    try:
        Keeping(table.storage.troubles, listed.unwritten).note_help(place)
    except OSError as error:
        raise ValueError(f"the game cannot be marked: {files.describe(error)}")
