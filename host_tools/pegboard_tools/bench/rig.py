"""The installed firmware on an emulated board with full saves, and a profiler."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from pegboard_tools.bench import stored
from pegboard_tools.bench.calls import Profile, routines_of
from pegboard_tools.bench.rows import Row, Span, length, timed
from pegboard_tools.emulator.board import Board
from pegboard_tools.emulator.pico import EmulatorError
from pegboard_tools.install import bundle

GAP = "Longest gap between scans"
_RHYTHM_MS = 1100  # every blinking picture repeats within this time
_CRASH_LOG = "/crash.log"

installation = cache(bundle.build)


class Rig(Board):
    def __init__(
        self,
        uf2: Path,
        *,
        pegs: int = 0,
        boot_py: str = "",
        files: dict[str, bytes] | None = None,
        profile: bool = False,
    ) -> None:
        files = installation() | stored.full_records() | stored.kept_games() | (files or {})
        files |= {"/boot.py": boot_py.encode()} if boot_py else {}
        super().__init__(uf2, files, pegs=pegs)
        self._routines = routines = routines_of(uf2) if profile else None
        if routines:
            watched = [routines.collector, routines.importer, *routines.callers]
            self.request("watch", routines=watched, interpreter=routines.interpreter)

    def wait(self, ms: float) -> None:
        super().wait(ms)
        if "watchdog" in self.starts:
            raise EmulatorError("one tick took so long that the watchdog restarted the Pico")

    def settle_in(self) -> None:
        self.wait_until_scanning()
        self.send("status")  # which is answered once the saves are read
        self.wait(300)

    def print_profile(self, since_ms: float) -> None:
        """Where the time has gone since then. This stops the firmware."""
        assert self._routines, "this needs a Rig with profile=True"
        until_ms = self.now_ms
        print(Profile(self, self._routines).tree(since_ms, until_ms))

    def send(self, line: str) -> dict[str, Any]:
        try:
            reply = super().send(line)
        except EmulatorError as error:
            raise self.failure(str(error)) from error
        if "error" in reply:
            raise EmulatorError(f"the firmware refused `{line}`: {reply['error']}")
        return reply

    def wait_for_picture(self, since_ms: float) -> Span:
        """From then until the lights first showed the new picture that they now keep showing."""
        self.wait(_RHYTHM_MS)
        recent = self.frames(since_ms - _RHYTHM_MS)
        old = [frame.data for frame in recent if frame.start_ms < since_ms]
        new = {frame.data for frame in self.frames(self.now_ms - _RHYTHM_MS) if any(frame.data)}
        for frame in self.frames(since_ms):
            if frame.data in new and frame.data not in old:
                return since_ms, frame.latched_ms
        raise self.failure("the lights did not change")

    def longest_gap(self) -> Row:
        return timed(GAP, max(pairwise([*self.scans(), self.now_ms]), key=length), 75)

    def finish(self, rows: Iterable[Row]) -> list[Row]:
        """Checks that the firmware never crashed, and prints the rows' profiles if asked to."""
        rows = list(rows)
        if _CRASH_LOG in self.files() or set(self.starts) != {"power"}:
            raise self.failure("the firmware crashed")
        if self._routines:
            profile = Profile(self, self._routines)
            for row in rows:
                if row.span:
                    print(f"\n{row.name}: {row.value:.1f} {row.unit}\n{profile.tree(*row.span)}")
        return rows

    def failure(self, what: str) -> EmulatorError:
        """An error that carries the firmware's own account."""
        crashes = self.files().get(_CRASH_LOG, b"").decode()
        if crashes or set(self.starts) != {"power"}:
            return EmulatorError(f"{what} (starts: {', '.join(self.starts)})\n{crashes}")
        return EmulatorError(f"{what}\n{super().send('status')}")
