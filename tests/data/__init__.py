"""Output and exports of qPloneGoogleSitemaps on invented content, with a key."""

from pathlib import Path

import json


DATA = Path(__file__).parent
LEGACY = DATA / "legacy"
EXPECTED = json.loads((LEGACY / "expected.json").read_text(encoding="utf-8"))
ARTICLES = {article["path"]: article for article in EXPECTED["articles"]}
# What Chrome and a German Firefox put above the tags, and a copy takes along
CHROME = (
    "This XML file does not appear to have any style information associated with it. "
    "The document tree is shown below.\n"
)
FIREFOX = "Mit dieser XML-Datei sind anscheinend keine Style-Informationen verknüpft.\n"
EXPORTS = {
    "exportimport": [
        LEGACY / "exportimport-site.json",
        LEGACY / "exportimport-sitemaps.json",
    ],
    "archetypes keys": [LEGACY / "exportimport-site-no-migration-flag.json"],
    "jsonify": [LEGACY / "jsonify"],
}
