"""`make test-page`: a short visit in WebKitGTK, the nearest thing to Safari that Linux has."""

import glob
import os
import shutil
import subprocess

import pytest

from page.visitor import PATIENCE_MS
from stores import backup_of, sample

pytestmark = pytest.mark.browser


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def webkit(display):
    from selenium import webdriver  # only `make test-page` installs it

    driver = shutil.which("WebKitWebDriver")
    browsers = sorted(glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
    assert driver and browsers, "WebKitGTK was not found: install webkit2gtk-driver"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browsers[-1]
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
    with webdriver.WebKitGTK(options=options, service=service) as browser:
        browser.implicitly_wait(PATIENCE_MS / 1000)
        yield browser


def test_it_plays_reloads_and_restores(webkit, served, tmp_path):
    def find(text, tag="*"):
        return webkit.find_element("xpath", f'//{tag}[starts-with(text(), "{text}")]')

    webkit.get(served.url)
    webkit.find_element("css selector", "#welcome[open] .accent").click()
    find("Puzzle 1")
    for hole in ("d1", "d3"):
        webkit.find_element("id", hole).click()
    find("Solved alone, in par!")
    webkit.refresh()
    find("Solved alone, in par!")

    (tmp_path / "old.json").write_text(backup_of(sample(2)))
    webkit.find_element("id", "settings").click()
    webkit.find_element("id", "backup-file").send_keys(str(tmp_path / "old.json"))
    find("Added")
    webkit.refresh()
    webkit.find_element("css selector", ".hole[aria-label]")
    webkit.find_element("id", "choose").click()
    find("Kept games", "button").click()
    webkit.find_element("xpath", '//button[contains(., "the cross: solved")]')
    assert webkit.find_element("id", "notice").text == ""
