"""Cuts pasted text into phrases: words, alone or linked by dashes and arrows.

Nothing here knows a notation. `3. c7-e7-e5 (good)` is the phrases 3, c7-e7-e5 and good.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from pegboard_tools.notation.errors import UnreadableError

# Words that may stand among moves without making a sentence of them.
FILLERS = frozenset(
    ["and", "from", "hole", "into", "jump", "move", "no", "over", "peg", "step", "then", "turn"]
)
UNLINKED = " "  # in place of the link between holes that only stand side by side
GUESSED_LINK = "?"  # and between holes in a sentence that we cannot follow

Line = tuple[int, str]  # its number and its text

# The sign starts no comment in a move number, `#3 d2-d4`, or in a spreadsheet's `#REF!`.
_COMMENT = re.compile(r"#(?![0-9]{1,2}(?:[.:),]| (?!to |[->]))|[A-Z/0]+[!?]|N/A).*")
_ASIDE = re.compile(
    r"""\b(?: (?:https?://|www\.)\S+
            | (?<![0-9]-)[12][0-9]{3}(?:[-/.][0-9]{1,2}){2}                    # a date
            | (?<![0-9]-)(?:[0-9]{1,2}[-/.]){2}[12][0-9]{3}(?!-[0-9])
            | [0-9]{4}-[0-9]{4} | [0-9]{1,2}:[0-9]{2}(?::[0-9]{2}|\ ?[ap]m)    # years, a time
            | (?:in|since|of)\ [12][0-9]{3}\b(?![->])  # a year
            | [0-9]\ ?=\ ?(?=[a-z]{3}) | (?:peg|hole)s?\ ?=\ ?[012]\b  # a drawing's key
            | [a-z]:[a-z]=  # the letter notation's start and finish
         )""",
    re.VERBOSE | re.IGNORECASE,
)
_TIGHT_LINK = re.compile(r"(?<=[0-9])(?:to(?=[a-z]?[0-9])|x?(?=[a-g][0-9]))", re.IGNORECASE)
_TOKEN = re.compile(
    r"""(?P<link> \ ?(?:[-=~>]+|\bto\b|(?<=[0-9]\ )x(?=\ [a-g][0-9]))(?:\ ?[->]+)*\ ? )
      | (?P<word> [^\W_]+(?:['’][^\W_]+)* )
      | (?P<mark> \S )""",
    re.VERBOSE | re.IGNORECASE,
)
_LABEL = r"""(?:["']?(?:row|col(?:umn)?|[rcxyij])["']?\ ?[=:]?\ ?)"""
# (3, 1), 3,1 and row 3 col 1. Of an odd run of bare digits, the first is a move number.
_PAIR = re.compile(
    rf"""[(\[{{<]\ ?{_LABEL}?([0-9])(?:\ ?[,;/|]\ ?|\ ){_LABEL}?([0-9])\ ?[)\]}}>]
       | \b(?!c[0-9],?\ ?c[0-9]){_LABEL}([0-9]),?\ ?{_LABEL}([0-9])\b
       | (?<![0-9],)\b([0-9]),([0-9])\b(?!,[0-9])
       | \b([0-9])(?:,\ ?|\ )([0-9])\b(?=(?:(?:,?\ ?[0-9]\b){{2}}){{0,3}}(?!,?\ ?[0-9]\b))""",
    re.VERBOSE | re.IGNORECASE,
)
_TOKEN_OR_PAIR = re.compile(_TOKEN.pattern.replace("<word>", "<word>[0-9],[0-9]\\b|"), _TOKEN.flags)
_LIKE_A_HOLE = re.compile("[A-Za-z]?[0-9]{1,2}|[A-Za-z]|[0-9],[0-9]")
# What a solver may report after a label: 12, 1,024, 48.9 ms, 2e-05.
_QUANTITY = re.compile(r"\d+(?:[.:]\d+|,\d{3})*(?:[eE]-\d+)?(?: ?(?:[^\W\d]|%)[^\d-]*|\.? ?)")
_BACKWARDS = re.compile(
    r"\b([A-Za-z]?[0-9]{1,2}|[A-Za-z])[)\]]? ?<(?:[-=]+ ?[(\[]?| [(\[]?|)"
    r"([A-Za-z]?[0-9]{1,2}|[A-Za-z])\b"
)


@dataclass(eq=False)  # two that read alike are still two
class Phrase:
    words: list[str]
    lines: list[int]  # of each word, since a phrase may be wrapped
    links: list[str] = field(default_factory=list)  # as written, with a space on either side
    mark: str = ""  # the punctuation that follows
    follows_arrow: bool = False  # or the word `to`, though not linked to what came before

    def __str__(self) -> str:
        return "-".join(self.words)

    def excerpt(self) -> str:
        return str(self)[:40]

    def part(self, first: int, end: int) -> "Phrase":
        mark = self.mark if end == len(self.words) else ""
        follows_arrow = _is_arrow(self.links[first - 1]) if first else self.follows_arrow
        links = self.links[first : end - 1]
        return Phrase(self.words[first:end], self.lines[first:end], links, mark, follows_arrow)


@dataclass(frozen=True)
class _Token:
    kind: str | None
    text: str
    line: int


def is_prose(word: str) -> bool:
    """Whether this is a word of some language, and no slip in writing a hole."""
    letters = word.replace("'", "").replace("’", "")
    if not letters.isalpha() or word.lower() in FILLERS:
        return False
    return len(letters) >= 3 or not letters.isascii()


def rows_of_phrases(lines: Iterable[Line], with_pairs: bool = False) -> list[list[Phrase]]:
    """The phrases of each line. A label, as in `Bergholt: b4-d4`, is a row of its own.

    `with_pairs` makes one word, such as `3,1`, of each pair of coordinates.
    """
    rows = []
    for tokens in _unwrapped(_tokens(number, text, with_pairs) for number, text in lines):
        phrases = [piece for phrase in _phrases(tokens) for piece in _pieces(phrase)]
        label = next((end for end, phrase in enumerate(phrases, 1) if phrase.mark == ":"), 0)
        is_value = _QUANTITY.fullmatch("".join(f"{it}{it.mark or ' '}" for it in phrases[label:]))
        if is_value or not any(is_prose(word) for part in phrases[:label] for word in part.words):
            label = 0
        rows += [row for row in (phrases[:label], phrases[label:]) if row]
    return rows


def _tokens(line: int, text: str, with_pairs: bool) -> list[_Token]:
    text = " ".join("".join(map(_plain, _COMMENT.sub("", text))).split())
    text = _ASIDE.sub(" aside ", text)
    text = text if with_pairs else _TIGHT_LINK.sub("-", text)
    if (found := _BACKWARDS.search(text)) and not found[0].replace(" ", "").isalpha():
        raise UnreadableError(f"the arrow between {found[1]} and {found[2]} points backwards", line)
    if with_pairs:
        text = _PAIR.sub(lambda found: f" {','.join(filter(None, found.groups()))} ", text)
        text = re.sub(" ?([->]+) ?", r"\1", " ".join(text.split()))
    matches = (_TOKEN_OR_PAIR if with_pairs else _TOKEN).finditer(text)
    return [_Token(match.lastgroup, match[0], line) for match in matches]


@cache
def _plain(character: str) -> str:
    """Any dash as `-`, and any arrow as `>` or `<`."""
    name = unicodedata.name(character, "")
    if "ARROW" in name or ("POINTING" in name and "QUOTATION" not in name):
        return "<" if "LEFT" in name and "RIGHT" not in name else ">"
    if unicodedata.category(character) == "Pd" or character in "−\xad⁃─━➖ー":
        return "-"
    return "" if name.startswith("VARIATION SELECTOR") else character


def _unwrapped(lines: Iterable[list[_Token]]) -> list[list[_Token]]:
    """Join the lines that were broken in the middle of a move."""
    rows: list[list[_Token]] = [[]]
    bullets = set()
    for tokens in filter(None, lines):
        above = rows[-1]
        lead = tokens[0].text.strip() if tokens[0].kind == "link" else ""
        if lead and not _ends_in_hole(above):
            bullets.add(lead)
        if lead:
            joins = lead not in bullets and _starts_with_hole(tokens[1:])
        else:
            ends_in_link = bool(above) and above[-1].kind == "link"
            joins = ends_in_link and _ends_in_hole(above[-5:-1]) and _starts_with_hole(tokens)
        if joins:
            above += tokens
        else:
            rows.append(tokens)
    return rows


def _starts_with_hole(tokens: list[_Token]) -> bool:
    return bool(tokens) and _LIKE_A_HOLE.fullmatch(tokens[0].text) is not None


def _ends_in_hole(tokens: list[_Token]) -> bool:
    """The 1 of a title such as `Game 1` does not count."""
    return _starts_with_hole(tokens[-1:]) and not any(is_prose(token.text) for token in tokens[-2:])


def _phrases(tokens: list[_Token]) -> list[Phrase]:
    phrases: list[Phrase] = []
    link, arrow = "", False
    for token in tokens:
        if token.kind == "link":
            arrow = _is_arrow(token.text)
            link = token.text if phrases and not phrases[-1].mark else ""
        elif token.kind == "mark":
            if phrases and not phrases[-1].mark:
                _end(phrases[-1], link, token.text)
            link = ""
        elif link:
            phrases[-1].words.append(token.text)
            phrases[-1].lines.append(token.line)
            phrases[-1].links.append(link)
            link, arrow = "", False
        else:
            phrases.append(Phrase([token.text], [token.line], follows_arrow=arrow))
            arrow = False
    if phrases and link:
        _end(phrases[-1], link, "")
    return phrases


def _is_arrow(link: str) -> bool:
    return ">" in link or "to" in link.lower()


def _end(phrase: Phrase, link: str, mark: str) -> None:
    """A link that leads nowhere, as in `c7-e7-`, ends in an empty word: something is missing."""
    phrase.mark = mark
    if phrase.links and link.rstrip() == phrase.links[-1].rstrip():
        phrase.words.append("")
        phrase.lines.append(phrase.lines[-1])
        phrase.links.append(link)


def _pieces(phrase: Phrase) -> Iterator[Phrase]:
    """Split where a spaced dash is punctuation: `Bergholt - b4-d4`, or `d2-d4 > f3-d3`."""
    words, links = phrase.words, phrase.links
    spaced = [link != link.strip() for link in links]
    between_moves = all(len(list(run)) == 1 for wide, run in groupby(spaced) if wide)
    between_moves &= not any(spaced[:1] + spaced[-1:]) and len(set(phrase.lines)) == 1
    first = 0
    for end, wide in enumerate(spaced, 1):
        if wide and (between_moves or any(map(_is_word, words[end - 1 : end + 1]))):
            yield phrase.part(first, end)
            first = end
    yield phrase.part(first, len(words))


def _is_word(word: str) -> bool:
    return is_prose(word) or word.lower() in FILLERS
