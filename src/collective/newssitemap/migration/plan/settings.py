"""The plan for the registry: what the Sitemap objects said of the whole site."""

from collections.abc import Iterator
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.behaviors.validators import is_folder
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.migration.log import MigrationLog
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.plan import remarks
from collective.newssitemap.migration.plan.labels import label
from collective.newssitemap.migration.plan.labels import shown
from collective.newssitemap.migration.plan.steps import Change
from collective.newssitemap.migration.plan.steps import LogEntry
from collective.newssitemap.migration.plan.steps import remark
from collective.newssitemap.migration.plan.steps import Step
from collective.newssitemap.protocol.addresses import is_within
from functools import partial
from plone import api
from plone.base.interfaces import ISiteSchema
from typing import Any


# From a Sitemap's field to ours
SETTINGS = {"portalTypes": "portal_types", "states": "published_states"}


class SettingsPlan:
    """Changes a setting only while it is as install or a migration left it."""

    def __init__(self, old: OldSite, new: NewSite, log: MigrationLog) -> None:
        self._old, self._new, self._log = old, new, log
        self.added_types: set[str] = set()

    def steps(self) -> Iterator[Step]:
        """Afterwards, `added_types` has the types that these steps choose."""
        if self._old.news_sitemaps:
            yield from self._types_and_states()
            yield from self._folders()
        for sitemap in [s for s in self._old.sitemaps if s.kind == "content"][:1]:
            field = ISiteSchema["enable_sitemap"]
            yield from self._set(sitemap.path, "plone", field, True, initial=False)
        yield from self._verification_files()

    def _types_and_states(self) -> Iterator[Step]:
        top = self._old.news_sitemaps[0]
        for old_name, name in SETTINGS.items():
            field, lines = ISettings.get(name), top.lines(old_name)
            choices = self._new.choices(name)
            if usable := [each for each in lines if each in choices]:
                yield from self._set(top.path, PREFIX, field, usable, field.default)
            if unknown := [each for each in lines if each not in choices]:
                yield remark(top.path, remarks.UNKNOWN_TYPE_OR_STATE, unknown)

    def _folders(self) -> Iterator[Step]:
        path, field = self._old.news_sitemaps[0].path, ISettings.get("only_folders")
        folders: list[str] = []
        for sitemap in self._old.news_sitemaps:
            folder = self._new.find(sitemap.folder) or sitemap.folder
            if not any(is_within(folder, each) for each in folders):
                folders.append(folder)
        if "" in folders:
            # Only to undo what the lower sitemaps gave, if their files came first.
            if f"{PREFIX}.only_folders" in self._log.settings:
                yield from self._set(path, PREFIX, field, [], [])
        elif all(map(is_folder, folders)):
            yield from self._set(path, PREFIX, field, folders, [])
        elif not api.portal.get_registry_record(f"{PREFIX}.only_folders"):
            yield remark(path, remarks.WIDER_NOW, folders, name=label(field))

    def _verification_files(self) -> Iterator[Step]:
        field = ISettings.get("verification_files")
        record = f"{PREFIX}.verification_files"
        present = items(api.portal.get_registry_record(record))
        old, logged = self._old.verification_files, self._log.settings.get(record, [])
        migrated = old if self._log.settings_predate_log else logged
        if new := [name for name in old if name not in [*present, *migrated]]:
            yield _change("/", record, field, present, [*present, *new])
        if removed := [name for name in old if name not in [*present, *new]]:
            yield _kept("/", field, present, removed)
        if unlogged := [name for name in old if name not in logged]:
            yield LogEntry(partial(self._log.add_setting, record, logged + unlogged))

    def _set(
        self, path: str, prefix: str, field: Any, wanted: Any, initial: Any
    ) -> Iterator[Step]:
        record = f"{prefix}.{field.getName()}"
        present = api.portal.get_registry_record(record)
        if set(items(present)) != set(items(wanted)):
            untouched = self._log.untouched_value(record, initial, wanted)
            if set(items(present)) != set(items(untouched)):
                yield _kept(path, field, present, wanted)
            else:
                if field.getName() == "portal_types":
                    self.added_types = set(wanted) - set(items(present))
                yield _change(path, record, field, present, wanted)
        yield LogEntry(partial(self._log.add_setting, record, wanted))


def _change(path: str, record: str, field: Any, present: Any, wanted: Any) -> Change:
    text = say(
        _("Change “${name}” from “${before}” to “${value}”"),
        name=label(field),
        before=shown(field, present),
        value=shown(field, wanted),
    )
    return Change(path, text, partial(api.portal.set_registry_record, record, wanted))


def _kept(path: str, field: Any, present: Any, wanted: Any) -> Step:
    kept, value = shown(field, present), shown(field, wanted)
    return remark(path, remarks.KEPT, value, name=label(field), kept=kept)
