from axe_playwright_python.sync_playwright import Axe
from demo.articles import fill
from pathlib import Path
from tests.data import EXPORTS

import pytest


SCREENSHOTS = Path("build/screenshots")


def inspect(page, name):
    """Our part of the page passes axe-core and fits the window."""
    page.wait_for_load_state("networkidle")
    page.screenshot(path=SCREENSHOTS / f"{name}.png", full_page=True)
    ours = {"include": [["#content"]], "exclude": [[".nav-tabs:not(.autotoc-nav)"]]}
    results = Axe().run(page, context=ours)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


@pytest.mark.parametrize("width", [1280, 375])
@pytest.mark.parametrize("state", ["empty", "full"])
def test_the_pages(newsroom, log_in, state, width):
    pages = {
        name: f"@@news-sitemap-{name}"
        for name in ("controlpanel", "status", "migration")
    }
    if state == "full":
        fill(newsroom.portal)
        for number in range(20):
            newsroom.publish(f"a{number}", title=f"Tide table {number}")
        newsroom.configure(indexnow_key="0123456789abcdef")
        pages["listed"] = "business/shipyard-sold/@@news-sitemap-status"
        pages["left-out"] = "jobs/deckhand/@@news-sitemap-status"
    page = log_in("Site Administrator", width=width)
    for name, path in pages.items():
        page.goto(f"{newsroom.url}/{path}")
        inspect(page, f"{name}-{state}-{width}")
    page.goto(f"{newsroom.url}/{pages['migration']}")
    page.set_input_files("#export", EXPORTS["exportimport"] if state == "full" else [])
    page.get_by_role("button", name="Show the plan").click()
    inspect(page, f"plan-{state}-{width}")
