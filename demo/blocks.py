"""What Volto shows on the demo's pages."""

from Acquisition import aq_base
from demo.articles import ARTICLES
from demo.articles import FOLDERS
from typing import Any


TEXT = "An invented article."
ARTICLE = {
    "title": {"@type": "title"},
    "image": {"@type": "leadimage"},
    "text": {
        "@type": "slate",
        "plaintext": TEXT,
        "value": [{"type": "p", "children": [{"text": TEXT}]}],
    },
}
FOLDER = {"title": {"@type": "title"}, "listing": {"@type": "listing"}}


def add_blocks(portal: Any) -> None:
    """Give blocks to the demo's pages that nobody has edited."""
    pages = {path: ARTICLE for path, *_ in ARTICLES} | dict.fromkeys(FOLDERS, FOLDER)
    for path, blocks in (pages | {"": FOLDER}).items():
        page = portal.unrestrictedTraverse(path)
        if "blocks" not in vars(aq_base(page)):
            page.blocks = dict(blocks)
            page.blocks_layout = {"items": list(blocks)}
