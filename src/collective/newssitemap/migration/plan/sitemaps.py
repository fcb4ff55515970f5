"""The plan for each Sitemap object: its address, and what has no counterpart."""

from collections.abc import Iterator
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.migration.leftovers import hides_sitemap
from collective.newssitemap.migration.leftovers import remove_leftover
from collective.newssitemap.migration.log import MigrationLog
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.oldsite import OldSitemap
from collective.newssitemap.migration.plan import remarks
from collective.newssitemap.migration.plan.labels import EMPTY
from collective.newssitemap.migration.plan.labels import OLD_LABELS
from collective.newssitemap.migration.plan.settings import SETTINGS
from collective.newssitemap.migration.plan.steps import Change
from collective.newssitemap.migration.plan.steps import LogEntry
from collective.newssitemap.migration.plan.steps import remark
from collective.newssitemap.migration.plan.steps import Step
from collective.newssitemap.tools.export.items import OldItem
from functools import partial


WITHOUT_COUNTERPART = {
    "reg_exp": remarks.REWRITES,
    "urls": remarks.EXTRA_URLS,
    "pingTransitions": remarks.PINGS,
}


def sitemap_steps(old: OldSite, new: NewSite, log: MigrationLog) -> Iterator[Step]:
    """The redirects and the remarks."""
    for sitemap in old.sitemaps:
        yield from _address(sitemap, new, log)
        yield from _remarks(sitemap, old)
        yield LogEntry(partial(log.add_sitemap, sitemap.item))


def leftover_steps(leftovers: list[OldItem], new: NewSite) -> Iterator[Step]:
    """Remove the broken objects that stand where the new sitemap is served."""
    for each in leftovers:
        if hides_sitemap(each.path, new.item(each.path)):
            text = say(_("Remove this broken Sitemap, which hides the new one"))
            yield Change(each.path, text, partial(remove_leftover, each))


def _address(sitemap: OldSitemap, new: NewSite, log: MigrationLog) -> Iterator[Step]:
    path, target = sitemap.path, sitemap.successor
    if not target:
        yield remark(path, remarks.UNSUPPORTED_KIND, sitemap.kind)
        return
    if new.item(sitemap.folder) is None:
        yield remark(path, remarks.FOLDER_MISSING, sitemap.folder)
    elif target != path:
        yield from _redirect(path, target, new, log)
    if (item := new.item(path)) is not None and not hides_sitemap(path, item):
        yield remark(path, remarks.ADDRESS_TAKEN, target)


def _redirect(
    path: str, target: str, new: NewSite, log: MigrationLog
) -> Iterator[Step]:
    if (present := new.redirect(path)) != target:
        if present == log.untouched_value(path, "", target):
            text = say(_("Redirect permanently to ${target}"), target=target)
            yield Change(path, text, partial(new.add_redirect, path, target))
        else:
            name, kept = say(_("Redirect")), present or say(EMPTY)
            yield remark(path, remarks.KEPT, target, name=name, kept=kept)
    yield LogEntry(partial(log.add_setting, path, target))


def _remarks(sitemap: OldSitemap, old: OldSite) -> Iterator[Step]:
    path = sitemap.path
    for field, message in WITHOUT_COUNTERPART.items():
        if lines := sitemap.lines(field):
            yield remark(path, message, lines)
    if sitemap.kind == "content":
        for field in (*SETTINGS, "blackout_list"):
            if lines := sitemap.lines(field):
                name = say(OLD_LABELS[field])
                yield remark(path, remarks.CONTENT_SITEMAP_SETTING, lines, name=name)
    elif sitemap.kind == "news":
        yield from _news_remarks(sitemap, top=old.news_sitemaps[0])


def _news_remarks(sitemap: OldSitemap, top: OldSitemap) -> Iterator[Step]:
    path, blackouts = sitemap.path, sitemap.blackouts
    if ignored := [rule for rule, target in blackouts.items() if not target]:
        yield remark(path, remarks.IGNORED_BLACKOUTS, ignored)
    if ids := [each for each in blackouts.values() if each and each[0] != "/"]:
        yield remark(path, remarks.BLACKOUTS_BY_ID, ids)
    for field in SETTINGS:
        lines = sitemap.lines(field)
        if set(lines) != set(top.lines(field)):
            name = say(OLD_LABELS[field])
            yield remark(path, remarks.LOWER_SITEMAP_SETTING, lines, name=name)
