import io
import json
import sys
import time

import pygame
import pytest

from pegboard_tools import cli
from pegboard_tools.ui.shared.desk import DeskSession
from pegboard_tools.ui.window import geometry
from pegboard_tools.ui.window.app import Window


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path):
    """No screen, no loudspeaker, and a data folder and a working folder of the test's own."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


class Person:
    """Uses the real window, with nothing but mouse and key events."""

    def __init__(self, **options):
        self.session = DeskSession(**options)
        self.window = Window(self.session)
        self.view = self.window.view

    def __getitem__(self, field):
        return self.session.status()[field]

    def wait(self, milliseconds=500):
        for _ in range(milliseconds // 100):
            self.window.frame(100)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def mouse(self, kind, target):
        pixel = self.window.canvas().to_pixel(self.find(target))
        self.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)

    def find(self, target):
        """A hole, a button, a dish, the power switch, a control's label, or a point."""
        places = {"power": geometry.POWER.center, **geometry.HOLES, **geometry.BUTTONS}
        places |= {colour: dish.center for colour, dish in geometry.DISHES.items()}
        for control in self.view.panel.controls():
            places[control.label] = control.area.center
            places[f"{control.action} {control.number}"] = control.area.center
        return places[target] if isinstance(target, str) else target

    def click(self, *targets):
        for target in targets:
            self.mouse(pygame.MOUSEBUTTONDOWN, target)
            self.mouse(pygame.MOUSEBUTTONUP, target)
            self.wait(200)

    def drag(self, origin, target):
        self.mouse(pygame.MOUSEBUTTONDOWN, origin)
        self.wait(100)
        self.mouse(pygame.MOUSEMOTION, target)
        self.mouse(pygame.MOUSEBUTTONUP, target)
        self.wait(200)

    def type(self, keys):
        for key in keys:
            self.post(pygame.KEYDOWN, key=ord(key), mod=0)
            self.post(pygame.KEYUP, key=ord(key), mod=0)
            self.wait(300)

    def hold(self, button):
        self.mouse(pygame.MOUSEBUTTONDOWN, button)
        self.wait(1000)
        self.mouse(pygame.MOUSEBUTTONUP, button)
        self.wait(200)

    def press(self, *keys, mod=0, **details):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod, **details)
            self.post(pygame.KEYUP, key=key, mod=mod, **details)
            self.wait(100)

    def let_it_work(self):
        """Until the file has been read and its jumps are judged, however long that takes."""
        self.wait(100)
        while self.window.study.is_busy():
            time.sleep(0.02)
            self.window.frame(1)
        return self.view.panel.review

    def reads(self):
        self.wait()
        return self.view.said

    def sees(self, point):
        return pygame.display.get_surface().get_at(self.window.canvas().to_pixel(point))[:3]

    def leave(self):
        self.window.close()
        self.session.close()


@pytest.fixture
def sit_down():
    people = []

    def seat(**options):
        people.append(Person(**options))
        return people[-1]

    yield seat
    for person in people:
        person.window.study.close()
    pygame.mixer.quit()
    pygame.display.quit()


@pytest.fixture
def person(sit_down):
    return sit_down()


class Outcome:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err
        self.shown = [json.loads(line) for line in out.splitlines() if line.startswith("{")]


@pytest.fixture
def sim(monkeypatch, capsys):
    """Run `pegboard sim` with these arguments, and `typed` piped in."""

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return Outcome(cli.main(["sim", *map(str, arguments)]), *capsys.readouterr())

    return run
