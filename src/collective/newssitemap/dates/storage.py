"""What an article stores of its dates.

It is stored as plain dicts, which name no class of ours and so outlive an uninstall.
"""

from collective.newssitemap import tree
from collective.newssitemap.dates.rule import Basis
from collective.newssitemap.dates.rule import Copy
from collective.newssitemap.dates.rule import EarlierPublication
from collective.newssitemap.dates.rule import Publication
from plone.dexterity.content import DexterityContent
from typing import Any
from typing import NamedTuple


ATTRIBUTE = "_news_sitemap_facts"
# Earlier profiles made their digests in other ways, and kept them under other keys.
# Left out, those are unknown, and so they cannot look like an edit.
DIGESTS = "digests_1004"

# An image field's name, the size of its file, and the time of the upload
Upload = tuple[str, int, int | None]


class Digests(NamedTuple):
    """What readers see of an article, in a form that is short and easy to compare."""

    text: str  # Of the title and the words of the body
    content: str  # Of the title, the summary, the body's markup and the linked Images
    uploads: tuple[Upload, ...]


class Snapshot(NamedTuple):
    """Plone's values of an article. Two snapshots tell what has changed in between."""

    uid: str
    state: str  # Empty without a workflow
    transition: int  # The time of the last one
    created: int
    saved: int  # Plone's `modified`, which housekeeping moves too
    offset: int  # Of the Publishing Date from UTC
    # Times of Plone's that a wrong clock put into the future, each with its stand-in
    corrections: tuple[tuple[int, int], ...] = ()
    digests: Digests | None = None  # None where they are not known


class Source(NamedTuple):
    """The article that an importer or a script has read the dates from."""

    uid: str
    text: str  # As in `Digests`
    date: int | None = None  # That it had, or was scheduled for


class ArticleDates(NamedTuple):
    """An article's two dates, and all that is needed to keep them right."""

    publication: Publication
    modified: int  # When what readers see last changed
    snapshot: Snapshot | None  # None while an import is still filling the article in
    earlier: tuple[EarlierPublication, ...] = ()  # For a revert, oldest first
    source: Source | None = None  # Only during an import
    copied: int | None = (
        None  # When the item was copied, while these are its original's
    )


def read(item: DexterityContent) -> ArticleDates | None:
    """Return the dates as they were written, if the article has any."""
    stored = tree.own_value(item, ATTRIBUTE)
    if not stored:
        return None
    source = stored.get("source")
    return ArticleDates(
        publication=_without_an_old_digest(_load_publication(stored["dating"]), stored),
        modified=stored["modified"],
        snapshot=_load_snapshot(stored["seen"]),
        earlier=tuple(
            EarlierPublication(until, _load_publication(publication))
            for until, publication in stored.get("earlier", ())
        ),
        source=Source(*source) if source else None,
        copied=stored.get("copied"),
    )


def write(item: DexterityContent, dates: ArticleDates) -> None:
    """Store the dates on the article."""
    stored = {
        "dating": _dump_publication(dates.publication),
        "modified": dates.modified,
        "seen": _dump_snapshot(dates.snapshot),
        "earlier": [
            (until, _dump_publication(publication))
            for until, publication in dates.earlier
        ],
        "source": tuple(dates.source or ()),
        "copied": dates.copied,
    }
    setattr(item, ATTRIBUTE, stored)


def _dump_publication(publication: Publication) -> dict[str, Any]:
    stored = publication._asdict()
    stored["closed"] = stored.pop("private")
    stored["basis"] = publication.basis.value
    stored["copy"] = publication.copy._asdict() if publication.copy else {}
    stored["original"] = stored["copy"].pop("original_date", None)
    return stored


def _load_publication(stored: dict[str, Any]) -> Publication:
    fields = dict(stored)
    fields["private"] = fields.pop("closed")
    fields["basis"] = Basis(fields["basis"])
    original, copy = fields.pop("original"), fields.pop("copy", {})
    if original is not None:
        fields["copy"] = Copy(original, **copy)
    return Publication(**fields)


def _dump_snapshot(snapshot: Snapshot | None) -> dict[str, Any] | None:
    if snapshot is None:
        return None
    stored = snapshot._asdict()
    stored[DIGESTS] = tuple(stored.pop("digests") or ())
    return stored


def _load_snapshot(stored: dict[str, Any] | None) -> Snapshot | None:
    if stored is None:
        return None
    fields = {name: stored[name] for name in Snapshot._fields if name in stored}
    digests = stored.get(DIGESTS)
    fields["digests"] = Digests(*digests) if digests else None
    return Snapshot(**fields)


def _without_an_old_digest(
    publication: Publication, stored: dict[str, Any]
) -> Publication:
    """Forget the digest of profile 1003 for an original's text that the copy still has.

    It is then made again from the copy, as the digests of its snapshot are.
    """
    copy, old_digests = publication.copy, (stored["seen"] or {}).get("digests")
    if copy is None or not old_digests or old_digests[0] != copy.original_text:
        return publication
    return publication._replace(copy=copy._replace(original_text=""))
