"""What the Volto add-on has to repeat is the same as in the backend."""

from collective.newssitemap.protocol.ownership import INDEXNOW_KEY
from collective.newssitemap.protocol.ownership import VERIFICATION_FILE
from collective.newssitemap.protocol.paging import SITEMAP_FILE
from pathlib import Path

import re


SOURCE = Path(__file__).parents[2] / "volto/packages/volto-newssitemap/src"


def test_the_names_of_our_files():
    text = (SOURCE / "server/files.ts").read_text()
    assert re.findall(r"(?m)^  /\^(.+)\$/,$", text) == [
        SITEMAP_FILE.pattern,
        INDEXNOW_KEY.pattern + r"\.txt",
        VERIFICATION_FILE.pattern,
    ]
