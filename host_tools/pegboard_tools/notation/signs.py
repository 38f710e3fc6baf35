"""Decides which sign of a drawing is the peg: by the text's key, by custom, or by their numbers."""

import re
from collections import Counter
from dataclasses import dataclass

from pegboard.rules.board import HOLE_COUNT
from pegboard_tools.notation.errors import UnreadableError
from pegboard_tools.notation.phrases import Line

BLANK = " "
_PEGS = "x1●•*@⚫⬤◉■+p"
_RINGS = "o"  # a peg beside dots, but a hole beside crosses
_HOLES = ".0○◯◦⚪·_-□he" + BLANK
SYMBOLS = frozenset(_PEGS + _RINGS + _HOLES) - set("+phe")
_USED_BOTH_WAYS = ({"o", "·"}, {"o", "x"}, {"o", "•"})
_FEWEST_PEGS = 6  # with fewer, they may be the holes of a game that has just begun

_NAMES = {
    "dot|period|point|stop": ".·•",
    "ring|circle": "o0○◯◦⚪",
    "cross|crosse": "x+",
    "star|asterisk": "*",
    "dash|dashe|hyphen|underscore": "-_",
    "zero|zeroe": "0",
    "ones|true": "1",
    "black": "●•⚫⬤■",
    "white": "○◯◦⚪□",
}
_PEG_WORDS = "peg|marble|ball|pin|piece|stone|counter|filled|full|occupied"
_EMPTY_WORDS = "empty|vacant|free|unoccupied|no|without"
_ROLE = rf"\b(?:(?:{_PEG_WORDS}|{_EMPTY_WORDS}|hole|space|gap)s?\b(?: with(?: a)?)? ?){{1,3}}"
_VERB = r"(?:mean|mark|denot|represent|indicat|show|be)(?:e?s?|ing)"
_MEANS = rf"(?:[-=:>–—→]+|(?:is|are|as|(?:stand(?:s|ing)? )?for|by|{_VERB})\b)"
_BETWEEN = r"(?: ?\b(?:an?|the|where|shown|drawn|marked|denoted|represented|with)\b)* ?"


@dataclass(frozen=True)
class Reading:
    peg: str
    note: str = ""  # what to say of it, unless the jumps bear it out
    is_a_guess: bool = False  # and so no answer, unless they do


def readings(rows: list[Line], others: list[Line], is_layout: bool) -> list[Reading]:
    """The likelier first. `rows` are of all the drawings, in order."""
    cells = "".join(row for _, row in rows)
    signs = [sign for sign, _ in Counter(cells).most_common()]
    if len(signs) > 2:  # the rarest is the likely slip
        line = next(number for number, row in rows if signs[-1] in row)
        cause = f"is '{signs[-1]}' a peg or a hole? Draw with two signs, such as o and ."
        raise UnreadableError(cause, line)
    if len(signs) == 1:
        if (_keyed(signs[0], "", others) or (signs[0] if _rank(signs[0]) > 1 else "")) != signs[0]:
            raise UnreadableError("the drawing has no pegs", rows[0][0])
        return [Reading(signs[0])]

    peg, hole = sorted(signs, key=_rank, reverse=True)
    if keyed := _keyed(peg, hole, others):
        return [Reading(keyed, "" if keyed == peg else _took(hole, peg, "the key says so"))]
    is_our_layout = is_layout and (peg, hole) == ("o", ".")
    is_custom = _rank(peg) > _rank(hole) and {peg, hole} not in _USED_BOTH_WAYS
    first, last = cells[:HOLE_COUNT], cells[-HOLE_COUNT:]
    if first.count(peg) == 1 and not (is_our_layout or (is_custom and last.count(hole) == 1)):
        peg, hole = hole, peg
    elif first.count(hole) == 1 and _rank(peg) > _rank(hole):
        return [Reading(peg)]
    is_few = first.count(peg) < _FEWEST_PEGS
    # A key that is worded in a way of its own.
    spoken_of = re.compile(rf"(?<!\S)['\"]?(?:{_ways_to_write(peg, hole)})['\"]?(?![^\s=:,.])")
    is_spoken_of = any(spoken_of.search(text.lower()) for _, text in others if not peg.isdigit())
    is_known = {peg, hole} <= SYMBOLS | set("+ph") and _rank(peg) > _rank(hole)
    if is_known and not (is_few or is_spoken_of or {peg, hole} in _USED_BOTH_WAYS or hole == BLANK):
        return [Reading(peg)]
    is_open = _rank(hole) in (_rank(peg), 1 if peg in _RINGS else None) or "2" in signs
    is_doubted = is_spoken_of and {peg, hole} in _USED_BOTH_WAYS
    is_a_guess = first.count(peg) < HOLE_COUNT - 1 and (
        is_open or is_doubted or (is_few and (peg, hole) == ("o", "·"))
    )
    advice = f"if not, add the line '{hole} = peg'"
    likelier = Reading(peg, _took(peg, hole, "" if hole == BLANK else advice), is_a_guess)
    if is_our_layout:
        return [likelier if first.count(peg) == 1 else Reading(peg)]
    return [likelier, Reading(hole, f"took '{hole}' for a peg, as only then are the jumps legal")]


def _took(peg: str, hole: str, more: str) -> str:
    return f"took '{peg}' for a peg and '{hole}' for an empty hole{'; ' if more else ''}{more}"


def _rank(sign: str) -> int:
    """How like a peg it is. A sign that we do not know is a peg only beside a sign for a hole."""
    return 3 if sign in _PEGS else 2 if sign in _RINGS else 0 if sign in _HOLES else 1


def _keyed(one: str, other: str, lines: list[Line]) -> str | None:
    """The peg's sign, if the text says: `o = peg`, `empty: x`, `dots are pegs`."""
    ways = {sign: _ways_to_write(sign, rival) for sign, rival in ((one, other), (other, one))}
    sign = rf"""(?<![^\s(\[,;:=])["'`‘“(]?({"|".join(ways.values())})["'`’”)]?(?![^\s=:,;.)\]])"""
    key = re.compile(
        rf"{sign} ?({_MEANS})?{_BETWEEN}({_ROLE})|({_ROLE}){_BETWEEN}{_MEANS}{_BETWEEN}"
        rf"(?:(?:as|by) {_BETWEEN})?{sign}"
    )
    peg = None
    for number, text in lines:
        found = key.findall(" ".join(text.lower().split()))
        for before, means, role_after, role_before, after in found:
            written, role = before or after, role_after or role_before
            is_count = written.isdigit() and not means and (before or role.strip().endswith("s"))
            is_bullet = before in ("-", "*", "•", "#") and not means
            if (is_count or is_bullet) and len(found) == 1:
                continue  # `1 peg left`, `holes: 1`, `* Pegs jump`
            is_peg = re.search(_PEG_WORDS, role) and not re.search(rf"\b({_EMPTY_WORDS})\b", role)
            meant = one if bool(re.fullmatch(ways[one], written)) == bool(is_peg) else other
            if peg not in (None, meant):
                cause = f"the key makes both '{one}' and '{other}' pegs, or neither"
                raise UnreadableError(cause, number)
            peg = meant
    return peg


def _ways_to_write(sign: str, rival: str) -> str:
    if not sign.strip():
        return "blanks?"
    names = [name for name, signs in _NAMES.items() if sign in signs and rival not in set(signs)]
    return "|".join([*(f"(?:{name})s?" for name in names), re.escape(sign) + "(?:'?s)?"])
