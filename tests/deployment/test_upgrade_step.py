"""A database that the released code really wrote, served and upgraded by this code."""

from benchmarks.processes import Server
from lxml import html
from pathlib import Path
from tests.schemas import entries

import json
import os
import pytest
import requests
import subprocess
import sys


PROJECT = Path(__file__).parents[2]
RELEASE = "688ae66"
ADMIN, JSON = ("admin", "admin"), {"Accept": "application/json"}
SERVE = """
from demo import instance
import pathlib, sys, waitress
application = instance.start(pathlib.Path(sys.argv[1]))
waitress.serve(application, host="127.0.0.1", port=sys.argv[2])
"""


@pytest.fixture
def released(tmp_path):
    """The options that make a subprocess run the released code."""
    archive = subprocess.run(
        ["git", "archive", RELEASE, "src", "demo"], cwd=PROJECT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(f"needs commit {RELEASE} in the git history")
    (old := tmp_path / "old").mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=old, check=True)
    return {"cwd": old, "env": os.environ | {"PYTHONPATH": f"{old}/src:{old}"}}


class Site(Server):
    def __init__(self, home, **options):
        super().__init__(
            [sys.executable, "-c", SERVE, home, "{port}"], home / "log", **options
        )

    def get(self, path, **options):
        return requests.get(f"{self.url}/Plone/{path}", timeout=120, **options)

    def rest(self, path):
        response = self.get(path, auth=ADMIN, headers=JSON)
        assert response.status_code == 200, response.text
        return response.json()

    def snapshot(self):
        sections = self.rest("@news-sitemap-status")["sections"]
        keys = ("title", "name", "genres", "access", "exclude")
        return {
            "entries": list(entries(self.get("news-sitemap.xml").content).items()),
            "sections": [[section[key] for key in keys] for section in sections],
            "robots": self.get("robots.txt").text.replace(self.url, ""),
            "key": self.get("0123456789abcdef.txt").text,
        }

    def columns(self):
        params = {
            "name": "plone.app.vocabularies.Catalog",
            "attributes": '["news_sitemap_record"]',
            "query": json.dumps({"criteria": []}),
        }
        return self.get("@@getVocabulary", params=params).text


def test_a_released_site_upgrades_whole(released, tmp_path):
    home = tmp_path / "home"
    script = Path(__file__).with_name("version_1000.py")
    subprocess.run([sys.executable, script, home], check=True, **released)
    with Site(home, **released) as old:
        before, settings = (
            old.snapshot(),
            old.rest("@controlpanels/news-sitemap")["data"],
        )
        assert "pending" in old.columns()
    assert (len(before["entries"]), len(before["sections"])) == (11, 4)

    with Site(home, cwd=PROJECT) as site:
        waiting = site.get("news-sitemap.xml")
        assert (waiting.status_code, waiting.headers["Retry-After"]) == (503, "300")
        for path in ("news/office-closed", "jobs/deckhand"):
            assert 'name="googlebot-news"' in site.get(path).text
        pages = [
            "",
            "news",
            "news/page",
            "news/slow/edit",
            "news/slow/@@news-sitemap-status",
        ]
        pages += [
            f"@@news-sitemap-{name}" for name in ("controlpanel", "status", "migration")
        ]
        for path in pages:
            assert site.get(path, auth=ADMIN).status_code == 200, path
        assert site.rest("news/slow/@news-sitemap-status")["reason"] == "needs_upgrade"
        assert site.rest("@controlpanels/news-sitemap")["title"] == "News sitemap"

        panel = site.get("prefs_install_products_form", auth=ADMIN)
        (form,) = html.fromstring(panel.text).xpath(
            "//form[contains(@action, 'upgrade_products')]"
            "[.//*[@value='collective.newssitemap']]"
        )[:1]
        url = requests.compat.urljoin(panel.url, form.action)
        requests.post(
            url, form.form_values(), auth=ADMIN, timeout=120
        ).raise_for_status()

        assert site.snapshot() == before
        new = {"only_folders": [], "excluded_tags": [], "large_image_preview": True}
        assert site.rest("@controlpanels/news-sitemap")["data"] == settings | new
        assert "pending" not in site.columns()
        assert "Traceback" not in site.log.read_text()
