from tests.chromium import chromium  # noqa: F401
from tests.fixtures import *  # noqa: F403

import pytest


@pytest.fixture
def log_in(chromium, newsroom):  # noqa: F811
    """Returns a function from roles to a browser page of such a user."""
    pages = []

    def log_in(*roles, width=1280, height=1400):
        newsroom.request("")
        name, password = newsroom.user(*roles)
        newsroom.request("")
        pages.append(
            page := chromium.new_page(viewport={"width": width, "height": height})
        )
        page.goto(f"{newsroom.url}/login")
        page.fill("#__ac_name", name)
        page.fill("#__ac_password", password)
        page.click("#buttons-login")
        page.wait_for_selector("#edit-zone", state="attached")
        return page

    yield log_in
    for page in pages:
        page.close()
