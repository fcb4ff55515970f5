from playwright.sync_api import sync_playwright
from tests.fixtures import *  # noqa: F403

import os
import pytest
import shutil


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )


@pytest.fixture
def log_in(chromium, newsroom):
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
