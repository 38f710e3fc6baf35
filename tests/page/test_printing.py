"""The leaflet, as Chromium prints it."""

import re

import pytest

from pegboard_tools.generate.leaflet import leaflet

pytestmark = pytest.mark.browser

HELVETICA_M = 833  # in thousandths of the type's size
WIDTH_OF_M = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = "1000px " + getComputedStyle(document.body).fontFamily;
    return Math.round(pen.measureText("M").width);
}"""
OVERFLOWS = "pages => pages.map(page => page.scrollHeight > page.clientHeight)"


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_four_pages_fit_the_two_sides_of_a_sheet(browser, paper):
    with browser.new_page() as tab:
        tab.set_content(leaflet())
        if tab.evaluate(WIDTH_OF_M) != HELVETICA_M:
            pytest.skip("needs Helvetica, Arial or Liberation Sans")
        assert tab.eval_on_selector_all("section", OVERFLOWS) == [False] * 4
        printed = tab.pdf(format=paper, landscape=True)
    assert len(re.findall(rb"/Type /Page\b", printed)) == 2
