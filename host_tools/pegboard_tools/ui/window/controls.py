"""The panel's colours and lettering, and the things in it that can be clicked."""

from typing import NamedTuple

from pygame import FRect

from pegboard_tools.ui.window.canvas import Canvas, Style

CARD = (34, 37, 45)
CONTROL = (47, 51, 62)
HOVERED = (64, 70, 85)
ACCENT = (214, 174, 108)
WHITE = (236, 238, 243)
GREY = (158, 164, 178)
BODY = Style(14, WHITE)
QUIET = Style(13, GREY)
HEADING = Style(11, GREY, bold=True)


class Control(NamedTuple):
    """Something to click. `action` and `number` say what it does."""

    label: str
    area: FRect
    action: str
    number: int = 0
    key: str = ""
    chosen: bool = False


def draw_control(canvas: Canvas, control: Control, hovered: bool) -> None:
    area = control.area
    canvas.box(area, ACCENT if control.chosen else HOVERED if hovered else CONTROL, 7)
    style = Style(14, CARD, bold=True) if control.chosen else BODY
    if control.key:
        canvas.text(control.label, (area.left + 10, area.centery), style)
        cap = FRect(0, 0, 12 + 7 * len(control.key), 19)
        cap.midright = area.right - 6, area.centery
        canvas.box(cap, CARD, 4)
        canvas.text(control.key, cap.center, HEADING, "center")
    elif control.label in ("‹", "›"):
        canvas.text(control.label, area.center, style._replace(size=22), "center")
    else:
        draw_label(canvas, control.label, area.inflate(-4, 0), style)


def draw_label(canvas: Canvas, label: str, area: FRect, style: Style) -> None:
    """All of it, on two lines if it is far too long for one."""
    words, lines = label.split(), [label]
    if len(words) > 1 and canvas.fitted(label, area.width, style).size < 12:
        lines = [" ".join(words[: -(len(words) // 2)]), " ".join(words[-(len(words) // 2) :])]
        style = style._replace(size=11)
    for row, line in enumerate(lines):
        centre = area.centerx, area.centery + 12 * row - 6 * (len(lines) - 1)
        canvas.text(line, centre, canvas.fitted(line, area.width, style), "center")
