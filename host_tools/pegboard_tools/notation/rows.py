"""One line of text, as one notation sees it: its runs of holes, and what else looks like one."""

import re
from dataclasses import dataclass
from itertools import pairwise

from pegboard_tools.notation.phrases import FILLERS, GUESSED_LINK, UNLINKED, Phrase, is_prose
from pegboard_tools.notation.sentences import COUNTED, joined, mention, sentences
from pegboard_tools.notation.systems import Notation, Shape

_RANGES = frozenset(["1-33", "0-32", "1-7", "a-g", "a1-g7"])  # how titles describe a notation
_TWO_NUMBERS = re.compile("[0-9]{1,2}(?:-[0-9]{1,2})+")
_SMALL_WORDS = {"at", "by", "in", "it", "of", "on", "up"}  # but some are jumps, in letters
_GOING_ON = frozenset(["then", "next", "now", "finally", "last", "lastly"])


@dataclass(frozen=True)
class Step:
    """One jump as it was written. It need not be legal, nor its holes exist."""

    origin: str
    landing: str
    line: int
    is_optional: bool = False  # from b to c in `a b c d`, which may be one peg's path or two
    may_be_remark: bool = False  # it stands among words
    is_a_guess: bool = False  # of what those words mean

    def __str__(self) -> str:
        return f"{self.origin}-{self.landing}"


class Row:
    def __init__(
        self, phrases: list[Phrase], notation: Notation, is_numbered: bool = False
    ) -> None:
        self.notation = notation
        self.line = phrases[0].lines[0]
        self.is_prose = any(self._is_prose(word) for phrase in phrases for word in phrase.words)
        phrases = [*self._number_apart(phrases[0]), *phrases[1:]]
        self._sentences = list(sentences(phrases))
        first, *rest = map(str, self._sentences[0][:2])
        if is_numbered and first.isdigit() and rest not in ([], ["over"]):
            self._sentences[:1] = [phrases[:1], self._sentences[0][1:]]
        if notation.shape is not Shape.LETTER:
            self._sentences = [joined(sentence, notation) for sentence in self._sentences]
        phrases = [phrase for sentence in self._sentences for phrase in sentence]
        fillers = FILLERS if notation.shape is Shape.LETTER else FILLERS | _SMALL_WORDS
        self.phrases = [phrase for phrase in phrases if str(phrase).lower() not in fillers]
        self._clauses = _clauses(self._sentences)
        self._among_words = {part for whole in self._sentences for part in _among_words(whole)}
        if notation.shape is Shape.LETTER:
            self.phrases = [self._spelt_out(phrase) for phrase in self.phrases]
        elif notation.shape is not Shape.NUMBER:
            self.phrases = self._paired(self.phrases)
        elif not self.is_prose and all(map(self.is_lone_hole, self.phrases)):
            self.phrases = self._paired_numbers()
        self.chains = [phrase for phrase in self.phrases if self.is_chain(phrase)]
        steps = [step for chain in self.chains for step in self.steps_of(chain)]
        self.jumps = [step for step in steps if notation.jump(step.origin, step.landing)]
        self.likeness = len(self.jumps) + (0 if self.is_prose else len(steps))
        if notation.shape is Shape.PAIR:
            self.likeness *= 4  # as it has four numbers, which may look like jumps themselves

    def steps_of(self, chain: Phrase) -> list[Step]:
        steps = []
        for at, ends in enumerate(pairwise(chain.words)):
            is_optional = 0 < at < len(chain.links) - 1 and chain.links[at] == UNLINKED
            is_a_guess = GUESSED_LINK in chain.links[at : at + 1]
            may_be_remark = is_a_guess or chain in self._among_words
            steps.append(Step(*ends, chain.lines[at], is_optional, may_be_remark, is_a_guess))
        return steps

    def is_chain(self, phrase: Phrase) -> bool:
        return len(phrase.words) > 1 and all(map(self.notation.shape.fits, phrase.words))

    def is_lone_hole(self, phrase: Phrase) -> bool:
        return self.notation.shape.fits(str(phrase))

    def opening_move(self) -> Phrase | None:
        """What the row begins with after any number, if that is a move or the start of one."""
        first = next((phrase for phrase in self.phrases if not str(phrase).isdigit()), None)
        if first is None or str(first) in _RANGES:
            return None
        return first if self.is_chain(first) or Shape.NAME.fits(first.words[0]) else None

    def doubtful(self) -> Phrase | None:
        """Something in a sentence that may have been meant as a move."""
        for phrase in self.phrases:
            if str(phrase).lower() in _RANGES or len(set(phrase.words)) == 1:
                continue
            has_name = any(map(Shape.NAME.fits, phrase.words))
            if self.is_chain(phrase) or has_name or (phrase.links and not self.is_prose):
                return phrase
        return None

    def stray(self) -> Phrase | None:
        """Something that is most likely a remark, but could be a move with a slip in it."""
        if self.notation.shape is Shape.LETTER:
            return next(filter(self._is_stray_letter, self.phrases), None) or self.mention()
        for before, between, after in zip(
            self.phrases, self.phrases[1:], self.phrases[2:], strict=False
        ):
            ends = before.words[-1], after.words[0]
            is_unlinked = not (before.links and after.links) and str(between).isalpha()
            is_a_count = str(between) in COUNTED and not after.follows_arrow
            if is_unlinked and not (before.mark or is_a_count) and self.notation.jump(*ends):
                return Phrase([f" {between} ".join(ends)], between.lines)
        return self.mention()

    def mention(self) -> Phrase | None:
        """Holes that are named, but not as a move."""
        kept = set(self.phrases)
        for sentence in self._sentences if self.is_prose or not self.chains else []:
            unpaired = [part for part in sentence if part in kept or str(part).isalpha()]
            if found := mention([part for part in unpaired if str(part).lower() not in _RANGES]):
                return found
        numbers = (part for part in self.phrases if _TWO_NUMBERS.fullmatch(str(part)))
        return next((n for n in numbers if not self.is_chain(n) and str(n) not in _RANGES), None)

    def _is_stray_letter(self, phrase: Phrase) -> bool:
        word = str(phrase)
        if word.isalpha() and len(word) == 3:
            return self.notation.jump(word[0], word[2]) is not None
        return any(map(Shape.LETTER.fits, phrase.words)) and not self.is_chain(phrase)

    def _number_apart(self, first: Phrase) -> list[Phrase]:
        """`3 - 19-17` begins with a move number, but `3 - 19 - 17` is two jumps."""
        if len(first.words) > 2 and Shape.NUMBER.fits(first.words[0]):
            is_set_apart = first.links[0] != first.links[1] and first.links[0].startswith(" ")
            is_one_line = len(set(first.lines[:3])) == 1
            if self.notation.shape is not Shape.NUMBER or (is_set_apart and is_one_line):
                return [first.part(0, 1), first.part(1, len(first.words))]
        return [first]

    def _is_prose(self, word: str) -> bool:
        return is_prose(word) and not self._starts_with_jump(word)

    def _starts_with_jump(self, word: str) -> bool:
        is_letters = self.notation.shape is Shape.LETTER and len(word) > 1
        return is_letters and self.notation.jump(word[0], word[1]) is not None

    def _spelt_out(self, phrase: Phrase) -> Phrase:
        """`ex` as `e-x`. In a sentence only a real jump counts, since `in` and `of` do not."""
        word = str(phrase)
        if len(phrase.words) > 1 or not word.isalpha():
            return phrase
        steps = [self.notation.jump(*pair) for pair in pairwise(word)]
        if self.is_prose and not all(steps):
            return phrase
        links = [GUESSED_LINK if self.is_prose else "-"] * len(steps)
        return Phrase(list(word), phrase.lines * len(word), links, phrase.mark)

    def _paired(self, phrases: list[Phrase]) -> list[Phrase]:
        """`d2 d4`, `d2,d4` and `d2 nach d4` as `d2-d4`."""
        paired: list[Phrase] = []
        waiting = None
        for phrase in phrases:
            if not self.is_lone_hole(phrase):
                is_near = waiting is not None and len(paired) == waiting + 1
                waiting = waiting if is_near and not phrase.links else None
                paired.append(phrase)
            elif waiting is None or (
                self.is_prose and not self._is_a_pair(paired[waiting], phrase)
            ):
                waiting = len(paired)
                paired.append(phrase)
            else:
                first = paired[waiting]
                link = UNLINKED if paired[-1] is first else GUESSED_LINK
                words, lines = first.words + phrase.words, first.lines + phrase.lines
                paired[waiting] = Phrase(words, lines, [link])
                waiting = None
        return paired

    def _is_a_pair(self, first: Phrase, second: Phrase) -> bool:
        """Not `d2 and d4 are empty`, nor the holes of two sentences."""
        return self._clauses[first] == self._clauses[second]

    def _paired_numbers(self) -> list[Phrase]:
        """Columns of a table, perhaps after a move number."""
        odd = len(self.phrases) % 2
        pairs = self._paired(self.phrases[odd:])
        if len(self.phrases) == 2 or any(self.notation.jump(*pair.words) for pair in pairs):
            return self.phrases[:odd] + pairs
        return self.phrases


def _clauses(sentences: list[list[Phrase]]) -> dict[Phrase, int]:
    """A number for each phrase, that changes with each sentence and at each `and` or `or`."""
    clauses, number = {}, 0
    for sentence in sentences:
        number += 1
        for phrase in sentence:
            number += str(phrase) in ("and", "or")
            clauses[phrase] = number
    return clauses


def _among_words(sentence: list[Phrase]) -> list[Phrase]:
    """The phrases that a remark may only be speaking of. Not `finally d2-d4` or `d2-d4 (good)`."""
    words = [str(phrase).lower() for phrase in sentence]
    first = next((at for at, word in enumerate(words) if is_prose(word)), None)
    if first is None or _GOING_ON.intersection(words[:2]):
        return []
    is_subject = len(words) > 2 and not sentence[0].mark and words[1].isalpha()
    return sentence if is_subject else sentence[first:]
