"""The plan for the Sitemap objects: settings, redirects, and what has no successor."""

from collections.abc import Iterator
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.behaviors.validators import is_folder
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.migration import log
from collective.newssitemap.migration.oldsite import OldSitemap
from collective.newssitemap.migration.plan import steps
from collective.newssitemap.migration.plan import wording
from collective.newssitemap.migration.plan.steps import Line
from collective.newssitemap.migration.plan.steps import remark
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from copy import copy
from functools import partial
from plone import api
from plone.base.interfaces import ISiteSchema
from typing import Any


# From a Sitemap's field to ours
SETTINGS = {"portalTypes": "portal_types", "states": "published_states"}
WITHOUT_SUCCESSOR = {
    "reg_exp": wording.REWRITES,
    "urls": wording.EXTRA_URLS,
    "pingTransitions": wording.PINGS,
}


class SitemapsPlan(steps.Plan):
    """Changes a setting or a redirect only while nobody else has touched it.

    Each run plans for all Sitemaps that are known by then. So it corrects what an
    earlier run took from fewer of them.
    """

    chosen_types: set[str] | None = None  # Set if `settings` changes them

    def settings(self) -> Iterator[Line]:
        """Yield the lines that need no content."""
        if self.old.news_sitemaps:
            yield from self._types_and_states(self.old.news_sitemaps[0])
        of_content = [each for each in self.old.sitemaps if each.kind == "content"]
        if of_content:
            field = ISiteSchema["enable_sitemap"]
            yield from self._set(of_content[0].path, field, True, False, prefix="plone")
        yield from self._verification_files()

    def places(self) -> Iterator[Line]:
        """Yield the lines that come after the content, which has the folders' UIDs."""
        if self.old.news_sitemaps:
            yield from self._only_folders()
        for sitemap in self.old.sitemaps:
            yield from self._address(sitemap)
            yield from self._remarks(sitemap)
            if self.new.hides_sitemap(sitemap.path):
                remove = partial(self.new.remove_leftover, sitemap.path)
                yield self.change(sitemap.path, wording.REMOVE_LEFTOVER, remove)
            self.log.note(log.SITEMAPS, sitemap.path, sitemap.item.fields)
            if self.log.settings_are_done:
                self.log.note(log.SETTINGS, log.UNLOGGED_SETTINGS, False)

    def _types_and_states(self, top: OldSitemap) -> Iterator[Line]:
        for old_name, name in SETTINGS.items():
            field = ISettings.get(name)
            choices = self.new.choices(name)
            usable = [each for each in top.lines(old_name) if each in choices]
            unknown = [each for each in top.lines(old_name) if each not in choices]
            yield from self._set(top.path, field, usable, field.default)
            if unknown:
                yield remark(top.path, wording.UNKNOWN_TYPE_OR_STATE, unknown)

    def _folder(self, sitemap: OldSitemap) -> str:
        """Return the path where its folder is now, or else where it was."""
        known = self.old.named.get(sitemap.folder)
        uid = ""
        if known and sitemap.folder:
            uid = known.uid
        return self.new.find(sitemap.folder, uid) or sitemap.folder

    def _only_folders(self) -> Iterator[Line]:
        path = self.old.news_sitemaps[0].path
        field = ISettings.get("only_folders")
        folders: list[str] = []
        for folder in sorted(map(self._folder, self.old.news_sitemaps)):
            if not any(is_within(folder, each) for each in folders):
                folders.append(folder)
        are_there = all(map(is_folder, folders))
        wanted = folders
        if folders == [""] or not are_there:
            wanted = []  # The whole site
        yield from self._set(path, field, wanted, [])
        record = f"{PREFIX}.only_folders"
        present = api.portal.get_registry_record(record)
        is_whole_site = not present or self._is_ours(record, present, [])
        if is_whole_site and not are_there:
            yield remark(path, wording.WIDER_NOW, folders, name=say(field.title))

    def _verification_files(self) -> Iterator[Line]:
        field = ISettings.get("verification_files")
        record = f"{PREFIX}.verification_files"
        present = items(api.portal.get_registry_record(record))
        old = self.old.verification_files
        logged = self.log.get(log.SETTINGS, record, [])
        migrated = logged
        if self.log.settings_are_done:
            migrated = old
        new = [name for name in old if name not in [*present, *migrated]]
        if new:
            yield self._change("/", record, field, present, [*present, *new])
        removed = [name for name in old if name not in [*present, *new]]
        if removed:
            yield steps.kept("/", field, present, removed)
        if old:
            self.log.note(log.SETTINGS, record, sorted({*logged, *old}))

    def _is_ours(self, key: str, present: Any, initial: Any) -> bool:
        """Return whether a record or a redirect is as the install or a run left it."""
        left = items(self.log.last_value(key, initial))
        # "Only these folders" follows a move by itself.
        moved = {self.new.find(each) or each for each in left}
        return set(items(present)) in (set(left), moved)

    def _set(
        self, path: str, field: Any, wanted: Any, initial: Any, prefix: str = PREFIX
    ) -> Iterator[Line]:
        """Set a record, unless someone has chosen its value on this site.

        If nothing is wanted, this only takes back what an earlier run has set.
        """
        record = f"{prefix}.{field.getName()}"
        present = api.portal.get_registry_record(record)
        is_ours = self._is_ours(record, present, initial)
        if not wanted and not is_ours:
            return
        wanted = wanted or initial
        if not is_ours:
            if steps.differ(present, wanted):
                yield steps.kept(path, field, present, wanted)
            self.log.note(log.SETTINGS, record, log.CHOSEN)
            return
        if steps.differ(present, wanted):
            if field.getName() == "portal_types":
                self._note_chosen_types(set(wanted))
            yield self._change(path, record, field, present, wanted)
        self.log.note(log.SETTINGS, record, wanted)

    def _note_chosen_types(self, types: set[str]) -> None:
        self.chosen_types = types
        # Choosing a type gives it the article behavior.
        for name in types & self.new.types_without_behavior():
            self.log.note_behavior(name, True)

    def _change(self, path: str, record: str, field: Any, old: Any, new: Any) -> Line:
        return self.change(
            path,
            wording.CHANGE_SETTING,
            lambda: api.portal.set_registry_record(record, copy(new)),
            name=say(field.title),
            before=steps.shown(field, old),
            value=steps.shown(field, new),
        )

    def _address(self, sitemap: OldSitemap) -> Iterator[Line]:
        """Yield the lines that lead from a Sitemap's address to its successor."""
        path = sitemap.path
        if sitemap.kind == "content":
            target = "/sitemap.xml.gz"
        elif sitemap.kind == "news":
            folder = self._folder(sitemap)
            if not is_folder(folder):
                yield remark(path, wording.FOLDER_MISSING, sitemap.folder)
                return
            target = f"{folder}/{SITEMAP_NAME}"
        else:
            yield remark(path, wording.UNSUPPORTED_KIND, sitemap.kind)
            return
        if target != path:
            yield from self._redirect(path, target)
        elif self._stays_taken(path):
            yield remark(path, wording.ADDRESS_TAKEN, target)

    def _redirect(self, path: str, target: str) -> Iterator[Line]:
        """Redirect an old address, unless someone has changed that redirect."""
        present = self.new.redirect(path)
        is_ours = self._is_ours(path, present, "")
        if present != target and is_ours:
            add = partial(self.new.add_redirect, path, target)
            yield self.change(path, wording.REDIRECT, add, target=target)
        elif present != target:
            kept = present or say(wording.EMPTY)
            yield remark(path, wording.KEPT, target, name=say(_("Redirect")), kept=kept)
        self.log.note(log.SETTINGS, path, target if is_ours else log.CHOSEN)

        # Plone redirects only from an address at which it finds nothing.
        in_force = target if is_ours else present
        if in_force and self._stays_taken(path):
            message = wording.REDIRECT_HIDDEN
            if self.new.is_leftover(path):
                message = wording.REDIRECT_HIDDEN_BY_LEFTOVER
            yield remark(path, message, in_force)

    def _stays_taken(self, path: str) -> bool:
        """Return whether an item stands at the path that this run does not remove."""
        return self.new.item(path) is not None and not self.new.hides_sitemap(path)

    def _remarks(self, sitemap: OldSitemap) -> Iterator[Line]:
        """Yield a line for each of a Sitemap's settings that does not come across."""
        path = sitemap.path
        for field, message in WITHOUT_SUCCESSOR.items():
            if sitemap.lines(field):
                yield remark(path, message, sitemap.lines(field))
        for field, label in wording.OLD_LABELS.items():
            lines = sitemap.lines(field)
            name = say(label)
            if sitemap.kind == "content" and lines:
                yield remark(path, wording.CONTENT_SITEMAP_SETTING, lines, name=name)
            elif sitemap.kind == "news" and field in SETTINGS:
                top = self.old.news_sitemaps[0]
                if set(lines) != set(top.lines(field)):
                    yield remark(path, wording.LOWER_SITEMAP_SETTING, lines, name=name)
        if sitemap.kind == "news":
            yield from _blackout_remarks(sitemap)


def _blackout_remarks(sitemap: OldSitemap) -> Iterator[Line]:
    ignored = [rule for rule, target in sitemap.blackouts.items() if not target]
    if ignored:
        yield remark(sitemap.path, wording.IGNORED_BLACKOUTS, ignored)
    targets = sitemap.blackouts.values()
    ids = [each for each in targets if each and not each.startswith("/")]
    if ids:
        yield remark(sitemap.path, wording.BLACKOUTS_BY_ID, ids)
