"""The commands that tell of the kept games, and those that go on with a game."""

from pegboard import events
from pegboard.console.reach import Reach
from pegboard.device import files
from pegboard.play.history import MATCH_RESULTS, History
from pegboard.play.states import UNDONE
from pegboard.rules.game import number_in
from pegboard.rules.games import FIRST_GAME
from pegboard.store import games
from pegboard.store.keeping import Keeping
from pegboard.store.kept import KeptGames
from pegboard.table import taking_up


def tell_games(reach: Reach, rest: str) -> object:
    listed = reach.table.keeper.kept_games()
    if not rest:
        return {"games": len(listed)}
    if rest.lower() == "unfinished":
        return {"unfinished": listed.unfinished(reach.table.player)}
    game = listed.game(_place("games", rest, listed))
    told = {key: game.get(key) for key in ("game", "result", "helped")}
    told["options"] = {key: game["options"][key] for key in game["options"] if key != "dealt"}
    told["moves"], told["player"] = str(game["moves"]).split(), games.player_of(game)
    if game["game"] != FIRST_GAME:
        before = zip(MATCH_RESULTS, game.get("match", (0, 0, 0)))
        told["match"] = {result: won + (result == game["result"]) for result, won in before}
    return told


def resume(reach: Reach, rest: str) -> None:
    taking_up.resume(reach.table, _place("resume", rest, reach.table.keeper.kept_games()))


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
    place = _place("help", rest, listed) if rest else 0
    if not place or games.key_of(listed.game(place)) == games.key_of(table.keeper.summary()):
        table.note_help()
        return
    try:
        Keeping(table.storage.troubles, listed.unwritten).note_help(place)
    except OSError as error:
        raise ValueError(f"the game cannot be marked: {files.describe(error)}")


def _place(command: str, text: str, listed: KeptGames) -> int:
    total = len(listed)
    if not total:
        raise ValueError(f"{command} has nothing to choose from: no games are kept yet")
    return number_in(command, text, 1, total)
