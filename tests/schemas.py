"""The official schemas and other makers' samples, which may not be redistributed."""

from functools import cache
from lxml import etree
from pathlib import Path

import os
import pytest


SHARED = Path(__file__).parents[2] / "shared"
SCHEMAS = Path(os.environ.get("SITEMAP_SCHEMAS", SHARED / "schemas"))
SAMPLES = SHARED / "samples"

needs_schemas = pytest.mark.skipif(
    not SCHEMAS.is_dir(), reason="needs the official schemas: set SITEMAP_SCHEMAS"
)
needs_samples = pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="needs other makers' samples in ../shared/samples"
)


@cache
def schema(name):
    return etree.XMLSchema(etree.parse(SCHEMAS / name))


def parse_valid(body):
    """Parse a sitemap or an index, and validate it where the schemas are at hand."""
    root = etree.fromstring(body)
    if SCHEMAS.is_dir():
        is_index = etree.QName(root).localname == "sitemapindex"
        schema("siteindex.xsd" if is_index else "all.xsd").assertValid(root)
    return root


def entries(body):
    """Address to tags, in the file's order."""
    found = {}
    for url in parse_valid(body):
        leaves = [leaf for leaf in url.iter() if len(leaf) == 0]
        tags = {
            "image"
            if leaf.prefix == "image"
            else etree.QName(leaf).localname: leaf.text
            for leaf in leaves
        }
        loc = tags.pop("loc")
        assert loc not in found
        found[loc] = tags
    return found
