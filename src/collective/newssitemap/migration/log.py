"""What earlier runs have dealt with, so that nothing is ever migrated twice."""

from BTrees.OOBTree import OOBTree
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.tools.export.items import OldItem
from copy import deepcopy
from plone import api
from plone.uuid.interfaces import IUUID
from typing import Any
from zope.annotation.interfaces import IAnnotations


# Annotations of the site. None of them needs this package to be read.
SETTINGS = f"{PREFIX}.migrated_settings"  # Values by record, old address or type
FIELDS = f"{PREFIX}.migrated_fields"  # The names of fields, by article
SITEMAPS = f"{PREFIX}.migrated_sitemaps"  # Each Sitemap's fields, by path
ITEMS = f"{PREFIX}.migrated_items"  # Type, UID and state, by old path
# The upgrade step sets these to True if a migration ran before there was a log.
UNLOGGED_FIELDS = f"{PREFIX}.migrated_before_log"
UNLOGGED_SETTINGS = "all"  # In SETTINGS, until the next run with a Sitemap

# In place of a setting's value: someone chose another, so no run may change it.
CHOSEN = "chosen on this site"
# Among an article's fields: it was a run that excluded it, and not an editor.
BY_BLACKOUT = "blackout"


class MigrationLog:
    """Reads and writes the log.

    It lies on the site and not on the articles, so a revert of one does not reach it.
    """

    def __init__(self, apply: bool) -> None:
        """Open the log. Without `apply`, a change only sets `has_changes`."""
        self._annotations = IAnnotations(api.portal.get())
        self._apply = apply
        self.has_changes = False
        # Then all that the Sitemaps of this run say counts as dealt with.
        self.settings_are_done = self.get(SETTINGS, UNLOGGED_SETTINGS, False)

    def get(self, annotation: str, key: str, default: Any = None) -> Any:
        """Return the value of an entry."""
        return self._annotations.get(annotation, {}).get(key, default)

    def note(self, annotation: str, key: str, value: Any) -> None:
        """Set the value of an entry, for later runs."""
        if self.get(annotation, key) == value:
            return
        self.has_changes = True
        if self._apply:
            if annotation not in self._annotations:
                self._annotations[annotation] = OOBTree()
            self._annotations[annotation][key] = deepcopy(value)

    def sitemaps(self) -> Iterator[OldItem]:
        """Yield the Sitemap objects of earlier runs. Their blackouts still apply."""
        for path, fields in self._annotations.get(SITEMAPS, {}).items():
            yield OldItem(path, "Sitemap", fields)

    def items(self) -> Iterator[OldItem]:
        """Yield the content of earlier runs, which a later Sitemap may refer to."""
        for path, (kind, uid, state) in self._annotations.get(ITEMS, {}).items():
            yield OldItem(path, kind, {}, uid, state)

    def uid_at(self, old_path: str) -> str:
        """Return the UID of the item that an export had at a path. Empty if none."""
        _kind, uid, _state = self.get(ITEMS, old_path, ("", "", ""))
        return uid

    def note_item(self, item: OldItem) -> None:
        """Add an item of the export to the log."""
        self.note(ITEMS, item.path, (item.portal_type, item.uid, item.state))

    def last_value(self, key: str, initial: Any) -> Any:
        """Return what the install or a migration left in a record or a redirect."""
        default = CHOSEN if self.settings_are_done else initial
        return self.get(SETTINGS, key, default)

    def enabled_behavior(self, portal_type: str) -> bool:
        """Return whether it was a run that gave the type the article behavior."""
        return bool(self.get(SETTINGS, f"tab {portal_type}"))

    def note_behavior(self, portal_type: str, enabled: bool) -> None:
        """Note that this run gives the type the article behavior, or takes it."""
        self.note(SETTINGS, f"tab {portal_type}", enabled)

    def fields(self, article: Any) -> set[str]:
        """Return the names of the article's fields that were dealt with."""
        names = set(self.get(FIELDS, _key(article), ()))
        if UNLOGGED_FIELDS in self._annotations:
            # A field that was set and then cleared is still an attribute.
            article._p_activate()
            names.update(name for name in vars(article) if IArticle.get(name))
        return names

    def note_fields(self, article: Any, names: Iterable[str]) -> None:
        """Replace the article's `fields`."""
        self.note(FIELDS, _key(article), sorted(names))


def _key(article: Any) -> str:
    """Return the article's key in the log: its UID and its id in the database.

    An article that is deleted and imported again has the same UID, but is new.
    """
    return f"{IUUID(article, '')} {(article._p_oid or b'').hex()}"
