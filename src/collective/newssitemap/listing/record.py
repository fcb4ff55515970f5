"""All that the sitemap needs to know of an item, so that a fetch need not wake it.

No setting goes into a record. That is why a change of setting needs no reindexing.
"""

from AccessControl.PermissionRole import rolesForPermissionOn
from Acquisition import aq_chain
from Acquisition import aq_inner
from Acquisition import aq_parent
from collective.newssitemap.choices import Choices
from collective.newssitemap.choices import items
from collective.newssitemap.choices import read_choices
from collective.newssitemap.listing.dates import Dates
from collective.newssitemap.protocol import values
from DateTime import DateTime
from itertools import pairwise
from plone.base.defaultpage import is_default_page
from plone.base.utils import safe_callable
from plone.dexterity.content import DexterityContent
from plone.dexterity.content import FLOOR_DATE
from plone.uuid.interfaces import IUUID
from Products.CMFCore.utils import getToolByName
from typing import Any
from typing import NamedTuple
from zope.component.hooks import site
from zope.interface import directlyProvidedBy

import json


WORKING_COPY = "plone.app.iterate.interfaces.IWorkingCopy"

# The record as JSON, and the fields that every fetch reads. Built-in types, so
# that the catalog loads without this package, and few of them: each write to the
# catalog pickles the records of some sixty neighbours again.
Packed = tuple[str, str, bool, str]


class Record(NamedTuple):
    """The catalog stores it by position: a change needs an upgrade step."""

    portal_type: str
    state: str  # Empty without a workflow
    title: str
    language: str
    tags: tuple[str, ...]
    modified: int
    expires: int | None
    view_denied: bool
    working_copy: bool
    noindex: bool
    canonical_url: str
    default_page: bool
    shared_in: str  # The language in whose root a language-independent item was met
    image_field: str
    image_uid: str
    dates: Dates
    article: Choices
    section: Choices

    def pack(self) -> Packed:
        text = json.dumps(self, ensure_ascii=False, separators=(",", ":"))
        return text, self.portal_type, self.view_denied, self.image_uid

    @classmethod
    def unpack(cls, packed: Packed) -> "Record":
        *fields, dates, article, section = _tuples(json.loads(packed[0]))
        return cls._make([*fields, Dates(*dates), Choices(*article), Choices(*section)])


def read_record(item: DexterityContent) -> Record:
    stored = _stored(item)
    markers = {each.__identifier__ for each in directlyProvidedBy(item)}
    return Record(
        portal_type=item.portal_type,
        state=read_state(item),
        title=values.text(str(item.Title() or "")),
        language=values.text(str(item.Language() or "")),
        tags=values.sift(values.keyword, items(item.subject))[0],
        modified=_seconds(item.modified) or 0,
        expires=_seconds(item.expires),
        view_denied=is_view_denied(item),
        working_copy=WORKING_COPY in markers,
        noindex=bool(stored.get("seo_noindex")),
        canonical_url=values.text(str(stored.get("seo_canonical_url") or "")),
        default_page=is_default_page(aq_parent(aq_inner(item)), item),
        shared_in=_shared_in(item),
        image_field=next(
            (n for n in ("preview_image", "image") if _is_image(stored.get(n))), ""
        ),
        image_uid=_linked_image_uid(item),
        dates=read_dates(item),
        article=_choices(item, "news_"),
        section=read_section(item),
    )


def read_state(item: DexterityContent) -> str:
    workflow = getToolByName(item, "portal_workflow")
    return (workflow.getCatalogVariablesFor(item) or {}).get("review_state") or ""


def read_dates(item: DexterityContent) -> Dates:
    history = [
        (time, str(entry.get("review_state")))
        for entries in (_stored(item).get("workflow_history") or {}).values()
        for entry in entries
        if (time := _seconds(entry.get("time")))
    ]
    return Dates(
        created=_seconds(item.created) or 0,
        effective=_seconds(item.effective),
        history=tuple(sorted(history)),
    )


def read_section(item: DexterityContent) -> Choices:
    return _choices(item, "news_section_")


def is_view_denied(item: DexterityContent) -> bool:
    """Whether the catalog calls it public, though anonymous visitors lack View."""
    findable = "Anonymous" in rolesForPermissionOn("Access contents information", item)
    return findable and "Anonymous" not in rolesForPermissionOn("View", item)


def _tuples(values: list[Any]) -> tuple[Any, ...]:
    return tuple([_tuples(each) if type(each) is list else each for each in values])


def _stored(item: DexterityContent) -> dict[str, Any]:
    """The item's own attributes: nothing acquired, and no child of the same name."""
    item._p_activate()
    return vars(item)


def _choices(item: DexterityContent, prefix: str) -> Choices:
    stored = _stored(item)
    chosen = {
        key: value for key in Choices._fields if (value := stored.get(prefix + key))
    }
    return read_choices(chosen) if chosen else Choices()


def _seconds(date: Any) -> int | None:
    # api.content.create(effective=...) puts a value in the place of the method.
    date = date() if safe_callable(date) else date
    if not date:
        return None
    date = date if isinstance(date, DateTime) else DateTime(date)
    return None if date == FLOOR_DATE else int(date.timeTime())


def _shared_in(item: DexterityContent) -> str:
    for folder, language_root in pairwise(aq_chain(aq_inner(item))[1:]):
        if vars(folder).get("portal_type") == "LIF":
            return language_root.Language()
    return ""


def _is_image(value: object) -> bool:
    return bool(value) and str(getattr(value, "contentType", "")).startswith("image/")


def _linked_image_uid(item: DexterityContent) -> str:
    link = _stored(item).get("preview_image_link")
    if not link:
        return ""
    # Indexing can happen at commit, when no site is active to resolve a relation.
    with site(getToolByName(item, "portal_url").getPortalObject()):
        image = link.to_object
    if (
        image is None
        or is_view_denied(image)
        or not _is_image(_stored(image).get("image"))
    ):
        return ""
    return IUUID(image)
