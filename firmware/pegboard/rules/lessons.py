"""The lessons: games of solitaire that are won by clearing one block of pegs after another.

A line of lessons.txt is `TITLE|FINISH|PAR|BLOCK|...`, and a block is `WORDS:HOLES:JUMPS`.
"""

from pegboard.rules.board import bit_named, count, mask_of
from pegboard.rules.game import Move
from pegboard.rules.jumps import jumps_from
from pegboard.rules.puzzles import read_data


class Block:
    """The `holes` that its jumps empty, and the pegs that stand `before` them."""

    def __init__(self, text: str, after: int) -> None:
        self.words, holes, self.jumps = text.split(":")
        self.holes = mask_of(holes)
        self._used = self.holes | mask_of(self.jumps.replace("-", " "))
        # Every block leaves the other holes as they were, but for a last jump, which lands anew.
        self.before = self.holes | (after if " " in self.jumps else 0)

    def is_under_way(self, pegs: int) -> bool:
        """Whether only holes that its jumps use have changed."""
        return pegs | self._used == self.before | self._used

    def left_of(self, pegs: int) -> int:
        """Its pegs that still stand or, when they have gone, the two that bring the helper home."""
        return pegs & self.holes or pegs ^ pegs & self.before

    def jump_from(self, pegs: int) -> Move | None:
        """The next of its jumps, if the others have led to these pegs."""
        standing = self.before
        for text in self.jumps.split():
            origin, landing = bit_named(text[:2]), bit_named(text[3:])
            for jump in jumps_from(standing, origin):
                if jump.landing == landing:
                    if standing == pegs:
                        return jump
                    standing ^= jump.holes
        return None


class Lesson:
    """It holds one `Block` at a time, since all seven of a long lesson would take 2 KB."""

    def __init__(self, number: int) -> None:
        line = read_data("lessons.txt").split("\n")[number - 1]
        self.title, finish, par, self._plan = line.split("|", 3)
        self.goal, self.par = bit_named(finish), int(par)
        self._stages = [self.goal]  # the pegs after each block, from the last block to the start
        for text in reversed(self._plan.split("|")):
            self._block = Block(text, self._stages[-1])
            self._stages.append(self._block.before)
        self.pegs = self._stages[-1]

    def block_at(self, pegs: int) -> Block | None:
        """The block that is being cleared, in any order, unless the plan has been left."""
        standing = count(pegs)
        for back in range(1, len(self._stages)):
            if standing <= count(self._stages[back]):
                if self._block.before != self._stages[back]:
                    self._block = Block(self._plan.split("|")[-back], self._stages[back - 1])
                return self._block if self._block.is_under_way(pegs) else None
        return None
