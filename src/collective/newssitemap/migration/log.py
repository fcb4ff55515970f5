"""What earlier runs have dealt with, so that nothing is ever migrated twice."""

from Acquisition import aq_base
from BTrees.OOBTree import OOBTree
from collections.abc import Iterable
from collections.abc import Mapping
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.migration.leftovers import REMOVED_KEY
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import news_fields
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.tools.export.items import OldItem
from copy import deepcopy
from plone import api
from plone.uuid.interfaces import IUUID
from typing import Any
from zope.annotation.interfaces import IAnnotations


# Annotations of the site. None of them needs this package to be read.
SETTINGS_KEY = f"{PREFIX}.migrated_settings"  # Record or old address, to its value
FIELDS_KEY = f"{PREFIX}.migrated_fields"  # Article to the names of fields
SITEMAPS_KEY = f"{PREFIX}.migrated_sitemaps"  # Path to the Sitemap's fields
PREDATED_KEY = f"{PREFIX}.migrated_before_log"  # True, or missing


class MigrationLog:
    """Lies on the site, not on the articles, so a revert of one does not reach it."""

    def __init__(self) -> None:
        self._annotations = IAnnotations(api.portal.get())
        self.settings_predate_log = False
        self._fields_predate_log = PREDATED_KEY in self._annotations

    @property
    def settings(self) -> Mapping[str, Any]:
        """The old values of records by name, and of redirects by path."""
        return self._annotations.get(SETTINGS_KEY, {})

    def sitemaps(self) -> list[OldItem]:
        """The Sitemap objects of earlier runs. Their blackouts still apply."""
        logged = self._annotations.get(SITEMAPS_KEY, {})
        return [OldItem(path, "Sitemap", fields) for path, fields in logged.items()]

    def untouched_value(self, key: str, initial: Any, wanted: Any) -> Any:
        """The value that a record or a redirect has if nobody has changed it."""
        return self.settings.get(key, wanted if self.settings_predate_log else initial)

    def has_sitemap(self, path: str) -> bool:
        """Whether a Sitemap object was dealt with."""
        logged = self._annotations.get(SITEMAPS_KEY, {})
        return path in logged or self.settings_predate_log

    def has_field(self, article: Any, name: str) -> bool:
        """Whether a field of an article was dealt with."""
        # A field that was set and then cleared is still an attribute.
        return name in self._logged_fields(article) or (
            self._fields_predate_log and name in _attributes(article)
        )

    def add_setting(self, key: str, value: Any) -> None:
        """Note the old value of a record or a redirect."""
        self._write(SETTINGS_KEY, key, value)

    def add_sitemap(self, sitemap: OldItem) -> None:
        """Keep a Sitemap object's fields."""
        self._write(SITEMAPS_KEY, sitemap.path, sitemap.fields)

    def add_fields(self, article: Any, names: Iterable[str]) -> None:
        """Note that these fields of an article were dealt with."""
        if self._fields_predate_log and PREDATED_KEY not in self._annotations:
            self._annotations[PREDATED_KEY] = True
        names = sorted({*self._logged_fields(article), *names})
        self._write(FIELDS_KEY, _key(article), names)

    def look_for_unlogged_run(self, old: OldSite, new: NewSite) -> None:
        """The first release kept no log. Tell its work from what it left behind."""
        self.settings_predate_log = SITEMAPS_KEY not in self._annotations and (
            REMOVED_KEY in self._annotations
            or any(
                each.successor and new.redirect(each.path) == each.successor
                for each in old.sitemaps
            )
        )
        self._fields_predate_log |= self.settings_predate_log or any(
            self._has_values_unlogged(item, new) for item in old.sample_with_values
        )

    def _has_values_unlogged(self, item: OldItem, new: NewSite) -> bool:
        if not (path := new.find(item.path, item.uid)):
            return False
        stored = _attributes(article := new.item(path))
        return not self._logged_fields(article) and all(
            items(stored.get(name)) == items(value)
            for name, value in news_fields(item)[0].items()
        )

    def _logged_fields(self, article: Any) -> list[str]:
        return self._annotations.get(FIELDS_KEY, {}).get(_key(article), [])

    def _write(self, annotation: str, key: str, value: Any) -> None:
        if annotation not in self._annotations:
            self._annotations[annotation] = OOBTree()
        if self._annotations[annotation].get(key) != value:
            self._annotations[annotation][key] = deepcopy(value)


def _key(article: Any) -> str:
    """An article that is deleted and imported again has the same UID, but is new."""
    return f"{IUUID(article, '')} {(article._p_oid or b'').hex()}"


def _attributes(article: Any) -> dict[str, Any]:
    article._p_activate()
    return vars(aq_base(article))
