from playwright.sync_api import expect
from plone import api
from tests.data import ARTICLES
from tests.data import EXPORTS
from tests.data import LEGACY
from tests.legacy import import_articles
from tests.schemas import entries

import transaction


def test_migration(newsroom, log_in):
    import_articles(newsroom.portal)
    page = log_in("Site Administrator")
    page.goto(f"{newsroom.url}/@@news-sitemap-migration")
    page.set_input_files("#export", EXPORTS["exportimport"])
    page.get_by_role("button", name="Show the plan").click()
    page.get_by_role("button", name="Apply the plan").click()
    expect(page.locator("#plan h2")).to_have_text("Changes made")
    transaction.begin()
    assert api.content.get("/news/cafe-creme").news_access == "Registration"

    page.set_input_files("#sitemap", LEGACY / "1.1.2-news-root.xml")
    page.get_by_role("button", name="Upgrade").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    found = entries(download.value.path().read_bytes())
    title = found["https://www.example.org/news/tokyo-snow"]["title"]
    assert title == ARTICLES["/news/tokyo-snow"]["title"]
