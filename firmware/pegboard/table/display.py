"""What the lights show of a table, whatever its mode."""

from pegboard.play.cues import Cues, game_cues, with_ok_sign
from pegboard.table.table import Table


def cues_of(table: Table) -> Cues:
    referee, suspect, fault = table.referee, table.sensors.suspect, table.fault
    if table.is_asleep():
        return Cues()
    if table.selftest:
        return table.selftest.cues(table.pegs, suspect | (fault.holes if fault else 0))
    if table.menu:
        return table.menu.cues()
    if fault:
        return Cues(("fault", fault.holes))
    if table.glimpse_ms:
        return Cues(table.figure)
    if referee.shows_ending() and not table.adviser.asked:
        from pegboard.play.endings import ending_cues, second_show

        in_turn = table.idleness.is_second_show() and second_show(referee.history, table.new_best)
        cues = in_turn or ending_cues(referee.history)
    else:
        cues = game_cues(referee, table.adviser)
    if referee.awaits_ok():
        cues = with_ok_sign(cues)
    return Cues(("fault", suspect), *cues.layers) if suspect else cues
