"""A line of the benchmark's table."""

import math
from dataclasses import dataclass

Span = tuple[float, float]  # from and to, in the Pico's milliseconds


@dataclass(frozen=True)
class Row:
    name: str
    value: float
    unit: str
    budget: float
    at_least: bool = False  # the budget is a floor, not a ceiling
    note: str = ""
    span: Span | None = None  # when it happened, for --profile

    @property
    def missed(self) -> bool:
        return not (self.value >= self.budget if self.at_least else self.value <= self.budget)


def timed(name: str, span: Span, budget_ms: float, note: str = "") -> Row:
    return Row(name, length(span), "ms", budget_ms, note=note, span=span)


def length(span: Span) -> float:
    return span[1] - span[0]


def rank(count: int, percent: float) -> int:
    """The index of a percentile among so many sorted values, by nearest rank."""
    return math.ceil(count * percent / 100) - 1
