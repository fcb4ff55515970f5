"""A database that the released code really wrote, served and upgraded by this code."""

from benchmarks.processes import Server
from collective.newssitemap.install.stockrules import QUERY_RULE
from collective.newssitemap.install.stockrules import QUERY_RULE_FOR_CLASSIC
from io import BytesIO
from lxml import html
from pathlib import Path
from PIL import Image
from tests.schemas import entries
from ZODB.FileStorage import FileStorage
from ZODB.serialize import referencesf
from ZODB.utils import z64

import json
import os
import pytest
import re
import requests
import subprocess
import sys


PROJECT = Path(__file__).parents[2]
# The commit of each released format, and the settings that have come since
RELEASES = {
    "688ae66": {
        "only_folders": [],
        "excluded_tags": [],
        "large_image_preview": True,
        "paywall_selector": None,
    },
    "e2bc1d7": {"paywall_selector": None},
    "86a0f26": {},
    "8c11c42": {},
}
WITH_A_COLUMN = ("688ae66", "e2bc1d7")
ADMIN, JSON = ("admin", "admin"), {"Accept": "application/json"}
SERVE = """
from demo import instance
from tests.loopback import stay_on_loopback
import pathlib, sys, waitress
stay_on_loopback()
application = instance.start(pathlib.Path(sys.argv[1]))
waitress.serve(application, host="127.0.0.1", port=sys.argv[2])
"""


@pytest.fixture
def released(tmp_path, release):
    """The options that make a subprocess run the released code."""
    archive = subprocess.run(
        ["git", "archive", release, "src", "demo"], cwd=PROJECT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(f"needs commit {release} in the git history")
    (old := tmp_path / "old").mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=old, check=True)
    return {
        "cwd": old,
        "env": os.environ | {"PYTHONPATH": f"{old}/src:{old}:{PROJECT}"},
    }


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
        sections = self.rest("@news-sitemap-status?checks=false")["sections"]
        keys = ("title", "name", "genres", "access", "exclude")
        return {
            "entries": self.entries(),
            "sections": [[section[key] for key in keys] for section in sections],
            "robots": self.get("robots.txt").text.replace(self.url, ""),
            "dates": self.dates(),
            "key": self.get("0123456789abcdef.txt").text,
        }

    def entries(self):
        """With the size of each picture, whose address the releases made otherwise."""
        found = entries(self.get("news-sitemap.xml").content)
        for tags in (tags for tags in found.values() if "image" in tags):
            picture = self.get(tags["image"].removeprefix("https://www.test/"))
            tags["image"] = Image.open(BytesIO(picture.content)).size
        return list(found.items())

    def catalog(self):
        found = self.rest(
            "@search?portal_type=News Item&metadata_fields=_all&b_size=99"
        )
        text = json.dumps(sorted(found["items"], key=lambda item: item["UID"]))
        items = json.loads(text.replace(self.url, ""))
        return [{k: v for k, v in each.items() if "sitemap" not in k} for each in items]

    def dates(self):
        paths = (item["@id"].removeprefix("/Plone/") for item in self.catalog())
        data = {path: self.rest(f"{path}/@news-article")["data"] for path in paths}
        data.pop("news/regatta-results")  # The releases had no markup under embargo.
        return {path: each and each["datePublished"] for path, each in data.items()}

    def columns(self):
        params = {
            "name": "plone.app.vocabularies.Catalog",
            "attributes": '["news_sitemap_record"]',
            "query": json.dumps({"criteria": []}),
        }
        return self.get("@@getVocabulary", params=params).text


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_site_upgrades_whole(release, released, tmp_path):
    home = tmp_path / "home"
    script = Path(__file__).with_name("released_site.py")
    subprocess.run([sys.executable, script, home], check=True, **released)
    with Site(home, **released) as old:
        before, settings = (
            old.snapshot(),
            old.rest("@controlpanels/news-sitemap")["data"],
        )
        assert ("Long in review" in old.columns()) == (release in WITH_A_COLUMN)
        catalog = old.catalog()
    assert (len(before["dates"]), len(before["sections"])) == (20, 4)
    before["robots"] = before["robots"].replace(QUERY_RULE, QUERY_RULE_FOR_CLASSIC)

    with Site(home, cwd=PROJECT) as site:
        waiting = site.get("news-sitemap.xml")
        assert (waiting.status_code, waiting.headers["Retry-After"]) == (503, "300")
        for path in ("news/office-closed", "jobs/deckhand"):
            assert 'name="googlebot-news"' in site.get(path).text
        pages = [
            "",
            "news",
            "news/page",
            "news/page/edit",
            "news/slow/@@news-sitemap-status",
        ]
        pages += [
            f"@@news-sitemap-{name}" for name in ("controlpanel", "status", "migration")
        ]
        for path in pages:
            assert site.get(path, auth=ADMIN).status_code == 200, path
        status = site.rest("news/harbour-reopens/@news-sitemap-status")
        assert status["reason"] == "needs_upgrade"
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
        assert site.catalog() == catalog
        new = RELEASES[release] | {"agencies": []}
        assert site.rest("@controlpanels/news-sitemap")["data"] == settings | new
        assert "Long in review" not in site.columns()
        # From its first change on, an article stores its date.
        for path in before["dates"]:
            url, body = f"{site.url}/Plone/{path}", {"rights": "Ours"}
            requests.patch(
                url, json=body, auth=ADMIN, headers=JSON, timeout=120
            ).raise_for_status()
        assert site.snapshot() == before
        assert "Traceback" not in site.log.read_text()

        assert classes_of_ours(home / "var/Data.fs") == {
            b"collective.newssitemap.dates.versioning",
            b"collective.newssitemap.interfaces",
        }
        uninstall = f"{site.url}/Plone/@addons/collective.newssitemap/uninstall"
        requests.post(
            uninstall, auth=ADMIN, headers=JSON, timeout=120
        ).raise_for_status()
    assert classes_of_ours(home / "var/Data.fs") == set()


def classes_of_ours(path):
    """The modules of ours that the reachable objects of a database name."""
    storage, found = FileStorage(str(path), read_only=True), set()
    oids, seen = [z64], {z64}
    for oid in oids:
        pickle = storage.load(oid)[0]
        found.update(re.findall(rb"c(collective\.newssitemap[\w.]*)\n", pickle))
        new = set(referencesf(pickle)) - seen
        seen |= new
        oids += new
    storage.close()
    return found
