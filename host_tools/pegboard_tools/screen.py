"""Colour and moving text, for the commands that have them."""

from collections.abc import Iterator
from typing import Any, TextIO

from rich.console import Console
from rich.segment import Segment

from pegboard_tools.output import printable


class Screen(Console):
    """Its own escape codes reach the terminal. Any in the text that it is given do not."""

    def __init__(self, stream: TextIO, **options: Any) -> None:
        super().__init__(file=getattr(stream, "unfiltered", stream), **options)

    def render(self, *arguments: Any, **options: Any) -> Iterator[Segment]:
        for part in super().render(*arguments, **options):
            yield part if part.control else part._replace(text=printable(part.text))
