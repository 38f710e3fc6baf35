"""Someone at the built page, who waits for what they expect to see, however slow the machine is."""

import json
import os
import re
from pathlib import Path

from pegboard.rules.board import NAMES

PAGE = Path(__file__).parents[2] / "dist" / "pegboard.html"
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))


def saves_of(simulator):
    simulator.wait(1000)
    return {name: data.decode() for name, data in simulator.flash.files.items()}


class Visitor:
    """`script` runs before the page's own. `stored` is what an earlier visit left, by file."""

    def __init__(
        self, context, by="keys", script="", stored=None, url=None, fragment="", welcomed=True
    ):
        self.by = by
        self.is_firefox = context.browser.browser_type.name == "firefox"
        self.troubles = []
        self.url = url or PAGE.as_uri()
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.troubles.append(error.message))
        page.on("console", lambda message: self.troubles.append(message.text))  # blocked requests
        page.on("request", self._note_request)
        if stored:
            items = json.dumps({f"pegboard/{name}": text for name, text in stored.items()})
            script += f";if (!localStorage.length) Object.assign(localStorage, {items});"
        # Firefox runs it in documents of its own too.
        page.add_init_script(
            f"if (location.href.startsWith({json.dumps(self.url)})) {{{script}\n}}"
        )
        page.goto(self.url + (fragment and "#" + fragment))
        self._wait_for_the_board()
        if welcomed and page.is_visible("#welcome"):
            self.press("The full game")

    def reload(self):
        self.page.reload()
        self._wait_for_the_board()

    def reads(self, part, text):
        """Wait until this part of the page contains the text."""
        from playwright.sync_api import expect

        expect(self.page.locator(f"#{part}")).to_contain_text(text, timeout=PATIENCE_MS)

    def sees(self, label):
        """Wait for a hole with this label, as a screen reader would say it."""
        self.page.get_by_role("button", name=label, exact=True).wait_for()

    def finds_pegs_in(self, holes):
        standing = "[...document.querySelectorAll('.hole:not([data-peg=empty])')].map(it => it.id)"
        self.page.wait_for_function(
            f"it => {standing}.sort().join() === it.join()", arg=sorted(holes)
        )

    def pegs(self):
        standing = ".hole:not([data-peg=empty])"
        return set(self.page.eval_on_selector_all(standing, "all => all.map(it => it.id)"))

    def stored(self):
        items = self.page.evaluate("Object.entries(localStorage)")
        return {key.removeprefix("pegboard/"): text for key, text in items}

    def use(self, control):
        if self.by == "keys":
            control.wait_for()
            control.press("Space")
        elif self.is_firefox:
            control.click()  # Playwright cannot touch a stock Firefox
        else:
            control.tap()

    def press(self, *names):
        """Buttons, by the beginnings of their names. The top dialog hides the rest."""
        for name in names:
            scope = "dialog[open]" if self.page.locator("dialog[open]").count() else "main"
            named = re.compile("^" + re.escape(name))
            self.use(self.page.locator(scope).last.get_by_role("button", name=named).first)

    def touch(self, holes):
        for hole in holes.replace("-", " ").split():
            self.use(self.page.locator(f"#{hole}"))

    def stand(self, holes):
        """In the puzzle maker."""
        for hole in holes.split():
            self.use(self.page.locator(f"#maker [data-hole={hole}]"))

    def choose(self, game, **lists):
        self.press("Games", game)
        for name, label in lists.items():
            self.page.get_by_label(name, exact=True).select_option(label=label)
        self.press("Start")

    def switch(self, *labels):
        self.press("Settings")
        for label in labels:
            self.use(self.page.get_by_label(label))
        self.press("Done")

    def become(self, player):
        self.press("Settings")
        self.page.select_option("#set-player", label=player)
        self.press("Done")

    def hold(self, key, part, text):
        self.page.keyboard.down(key)
        self.reads(part, text)
        self.page.keyboard.up(key)

    def walk_to(self, hole):
        """With the arrow keys, by way of the middle row, from the hole that has the focus."""
        here = self.page.evaluate("document.activeElement.id")
        assert here in NAMES
        for less, more, steps in (
            ("Up", "Down", 4 - int(here[1])),
            ("Left", "Right", ord(hole[0]) - ord(here[0])),
            ("Up", "Down", int(hole[1]) - 4),
        ):
            for _ in range(abs(steps)):
                self.page.keyboard.press("Arrow" + (more if steps > 0 else less))

    def load_backup(self, file, outcome):
        with self.page.expect_file_chooser() as chooser:
            self.press("Load a backup")
        chooser.value.set_files(file)
        self.reads("outcome", outcome)

    def _wait_for_the_board(self):
        self.page.wait_for_selector(".hole[aria-label]")

    def _note_request(self, request):
        if request.url.split("#")[0] != self.url.split("#")[0] and not request.url.startswith(
            ("blob:", "data:")
        ):
            self.troubles.append(f"a request for {request.url}")
