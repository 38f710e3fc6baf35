"""The coach's thought is a generator. Each `next` does a slice, and it returns the answer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")


def finish(work: "Generator[None, None, Answer]") -> "Answer":
    """All the slices at once: for the tools, where no peg need interrupt it."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
