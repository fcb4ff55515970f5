"""Finds an article's body by the schemas of its type, and the pictures in that body."""

from Acquisition import aq_base
from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap import tree
from functools import lru_cache
from lxml import etree
from plone.app.textfield.interfaces import IRichText
from plone.app.textfield.value import RichTextValue
from plone.dexterity.content import DexterityContent
from plone.dexterity.utils import iterSchemata
from plone.schema.jsonfield import IJSONField
from plone.supermodel.interfaces import FIELDSETS_KEY
from plone.supermodel.utils import mergedTaggedValueList
from plone.uuid.interfaces import IUUID
from typing import Any
from urllib.parse import unquote
from zope.schema import getFieldsInOrder
from zope.schema.interfaces import IASCIILine
from zope.schema.interfaces import IDict
from zope.schema.interfaces import IText
from zope.schema.interfaces import ITextLine

import html
import json
import re


# These fields are the summary or housekeeping, as is the plain text in these fieldsets.
OTHER_FIELDS = {
    *("changeNote", "description", "news_dates"),
    *("recurrence", "rights", "seo_description"),
}
OTHER_FIELDSETS = {"categorization", "dates", "ownership", "seo", "settings"}
# These keys of a block say how it looks or what it links to. `plaintext` repeats it.
NOT_WORDS = {
    *("@id", "@type", "id", "key", "type", "plaintext"),
    *("align", "size", "styles", "theme", "variation"),
    *("href", "image_field", "preview_image", "url"),
}
# plone.restapi and Volto fill in what these keys link to: its scales and its summary.
LINKS = {"href", "internal_link", "preview_image", "url"}
# Unless the editor overwrites them, a teaser shows these values of its target.
FROM_THE_TARGET = {"description", "head_title", "title"}
# Aurora keeps the whole page in this block, which the layout need not name.
AURORA_BLOCK = "__somersault__"
RESOLVE_UID = re.compile(r"resolveuid/([\w-]+)")
# What follows an Image's path in the address of one of its scales
SCALE = re.compile(r"/(@@images|@@download|image_\w+$).*|\?.*")

# HTML or plain text, or else a mapping with `blocks` and `blocks_layout`
Part = str | Mapping[str, Any]


def read_parts(item: DexterityContent) -> list[Part]:
    """Return the rich text, multi-line text and blocks of an article."""
    values: list[Any] = [
        {name: tree.own_value(item, name) for name in ("blocks", "blocks_layout")}
    ]
    for schema in iterSchemata(item):
        names = _body_fields(schema)
        if names:
            fields = aq_base(schema(item, None))
            values += [getattr(fields, name, None) for name in names]

    parts = []
    for value in values:
        if isinstance(value, RichTextValue):
            parts.append(value.raw)
        elif isinstance(value, str) or _has_blocks(value):
            parts.append(value)
    return [part for part in parts if part]


def as_markup(part: Part) -> str:
    """Return a part as HTML. Without its tags, only the words remain."""
    if isinstance(part, str):
        return part
    own = _own_values(part)
    layout = html.escape(json.dumps(own, sort_keys=True, default=str))
    words = html.escape(" ".join(_words(own)))
    return f'<div data-blocks="{layout}">{words}</div>'


def image_uids(item: DexterityContent, part: Part) -> Iterator[str]:
    """Return the UIDs of the items that a part shows as pictures, in their order."""
    for address in _image_addresses(part):
        uid = _uid_at(item, address)
        if uid:
            yield uid


@lru_cache(maxsize=512)
def _body_fields(schema: Any) -> list[str]:
    """Return the names of a schema's fields that can hold a part of the body."""
    others: set[str] = set()
    for fieldset in mergedTaggedValueList(schema, FIELDSETS_KEY):
        if fieldset.__name__ in OTHER_FIELDSETS:
            others.update(fieldset.fields)
    names = []
    for name, field in getFieldsInOrder(schema):
        is_line = ITextLine.providedBy(field) or IASCIILine.providedBy(field)
        is_text = IText.providedBy(field) and not is_line
        can_hold_blocks = IJSONField.providedBy(field) or IDict.providedBy(field)
        if (
            IRichText.providedBy(field)
            or can_hold_blocks
            or (is_text and name not in others)
        ):
            names.append(name)
    return [name for name in names if name not in OTHER_FIELDS]


def _has_blocks(value: object) -> bool:
    if not isinstance(value, Mapping):
        return False
    blocks = value.get("blocks")
    return isinstance(blocks, Mapping) and len(blocks) > 0


def _own_values(value: object, key: str = "") -> Any:
    """Return a piece of JSON without what was filled in from other items.

    A client reads that with the blocks, and so it stores it at the next save.
    """
    if isinstance(value, list | tuple):
        return [_own_values(each, key) for each in value]
    if isinstance(value, str) and key in {*LINKS, "@id"}:
        link = RESOLVE_UID.search(value)
        return value[link.start() :] if link else value  # Without the ../ of its depth
    if not isinstance(value, Mapping):
        return value
    if key in LINKS and "@id" in value:
        return _own_values(value["@id"], key)
    filled_in = {"image_scales", "overwrite"}
    if value.get("href") and not value.get("overwrite", True):
        filled_in |= FROM_THE_TARGET
    return {k: _own_values(v, k) for k, v in value.items() if k not in filled_in}


def _children(value: object) -> Iterator[tuple[str, object]]:
    """Return what a piece of JSON holds, with nested blocks in the page's order.

    plone.restapi's `visit_blocks` finds the same blocks, but in another order.
    """
    if isinstance(value, list | tuple):
        yield from (("", each) for each in value)
    if not isinstance(value, Mapping):
        return
    for key in sorted(value, key=str):
        if key == "blocks" and _has_blocks(value):
            yield from (("", block) for block in _blocks_in_order(value))
        elif key != "blocks_layout":
            yield key, value[key]


def _blocks_in_order(container: Mapping[str, Any]) -> list[object]:
    blocks, layout = container["blocks"], container.get("blocks_layout")
    if not isinstance(layout, Mapping):
        return list(blocks.values())
    ids = dict.fromkeys([*(layout.get("items") or ()), AURORA_BLOCK])
    return [blocks[id] for id in ids if id in blocks]


def _words(value: Any) -> Iterator[str]:
    """Yield the texts in a piece of JSON that readers see."""
    if isinstance(value, str):
        yield value
    for key, child in _children(value):
        # A block that has nothing but its `plaintext` must still count.
        is_only_text = key == "plaintext" and "value" not in value
        if key not in NOT_WORDS or is_only_text:
            yield from _words(child)


def _image_addresses(part: object) -> Iterator[str]:
    if isinstance(part, str):
        # Most texts have no picture, and parsing takes much longer than this.
        if "<img" in part.lower():
            page = etree.HTML(part.encode(errors="replace"))
            yield from map(str, [] if page is None else page.xpath("//img/@src"))
        return
    if isinstance(part, Mapping) and part.get("@type") == "image":
        yield str(part.get("url"))
    for _key, child in _children(part):
        yield from _image_addresses(child)


def _uid_at(item: DexterityContent, address: str) -> str | None:
    """Return the UID that an address names, or that of the item at its path."""
    link = RESOLVE_UID.search(address)
    if link:
        return link[1]
    if "//" in address or address.startswith("data:"):
        return None
    path = unquote(SCALE.sub("", address)).replace("../", "")
    site_path = tree.path_of(tree.site_around(item))
    path = path.removeprefix(f"{site_path}/")
    # Like Plone, which finds it by acquisition, try each folder around the article.
    for folder in tree.containers(item):
        found = tree.item_below(folder, path) if path.strip("/") else None
        if found is not None:
            return IUUID(found, None)
    return None
