"""All that a sitemap needs to know of an item, so that a fetch need not wake it.

Visitors can read any catalog column, so a record holds nothing that is not for them.
"""

from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.behaviors.newsvalues import NO_VALUES
from collective.newssitemap.catalog.publicationdate import Basis
from typing import Any
from typing import NamedTuple

import json


COLUMN = "news_sitemap_record"
DATE_INDEX = "news_sitemap_date"
SECTION_INDEX = "news_sitemap_section"

# A new field with a default needs no new version. A new meaning of a field does.
VERSION = 2


class UnreadableRecord(ValueError):
    """The column holds something that this code did not write."""


class Picture(NamedTuple):
    """An image field of an item, and the size of what it holds."""

    field: str
    width: int
    height: int


class Record(NamedTuple):
    """The record of an article, a section or an image."""

    portal_type: str = ""
    state: str = ""  # Empty without a workflow
    title: str = ""
    language: str = ""
    tags: tuple[str, ...] = ()
    modified: int = 0
    published: int | None = None
    basis: Basis = Basis.GOING_PUBLIC
    effective: int | None = None
    expires: int | None = None
    view_denied: bool = False  # The catalog calls it public, but visitors lack View
    working_copy: bool = False
    is_link: bool = False
    noindex: bool = False
    canonical_url: str = ""
    default_page: bool = False
    shared_in: str = ""  # The language in whose root a shared item was met
    linked_images: tuple[str, ...] = ()  # UIDs, which come before its own picture
    picture: Picture | None = None
    article: NewsValues = NO_VALUES
    section: NewsValues = NO_VALUES
    failed: bool = False  # Its IArticleData adapter raised an error

    def dump(self) -> str:
        """As JSON. One string is quick to load, and needs no class of this package."""
        fields = _without_defaults(self)
        if self.view_denied:
            fields.pop("article", None)
            fields.pop("canonical_url", None)
        for name in fields.keys() & {"article", "section"}:
            fields[name] = _without_defaults(fields[name])
        fields["version"] = VERSION
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def load(cls, stored: Any) -> "Record":
        """The inverse of `dump`. Keys that it does not know are passed over."""
        try:
            fields = json.loads(stored)
            if fields["version"] != VERSION:
                raise ValueError(f"Version {fields['version']}")
            return cls(**{k: LOADERS[k](v) for k, v in fields.items() if k in LOADERS})
        except (
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            OverflowError,
        ) as error:
            raise UnreadableRecord(repr(error)) from None


def _without_defaults(value: Record | NewsValues) -> dict[str, Any]:
    defaults = value._field_defaults
    return {k: v for k, v in value._asdict().items() if v != defaults[k]}


def _load_values(fields: dict[str, Any]) -> NewsValues:
    kinds = NewsValues._field_defaults
    return NewsValues(**{k: type(kinds[k])(v) for k, v in fields.items() if k in kinds})


def _load_picture(parts: list[Any]) -> Picture:
    field, width, height = parts
    return Picture(str(field), int(width), int(height))


# JSON to the type of each field
LOADERS: dict[str, Any] = {
    **{name: type(default) for name, default in Record._field_defaults.items()},
    **dict.fromkeys(("published", "effective", "expires"), int),
    **dict.fromkeys(("article", "section"), _load_values),
    "picture": _load_picture,
}
