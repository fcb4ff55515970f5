"""Compares the old site with the new. It only reads, and it skips what is done."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.behaviors.newsvalues import tidy_values
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.migration import remarks
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.oldsite import OldSitemap
from collective.newssitemap.migration.steps import Attention
from collective.newssitemap.migration.steps import EnableFields
from collective.newssitemap.migration.steps import fill
from collective.newssitemap.migration.steps import Redirect
from collective.newssitemap.migration.steps import RemoveLeftover
from collective.newssitemap.migration.steps import SetFields
from collective.newssitemap.migration.steps import SetRecord
from collective.newssitemap.migration.steps import shown
from collective.newssitemap.migration.steps import Step
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.tools.export.items import OldItem
from typing import Any
from zope.i18nmessageid import Message


CONTENT_SITEMAP = "/sitemap.xml.gz"
SETTINGS = {"portalTypes": "portal_types", "states": "published_states"}
WITHOUT_COUNTERPART = {
    "reg_exp": remarks.REG_EXP,
    "urls": remarks.EXTRA_URLS,
    "pingTransitions": remarks.PINGS,
}


def plan(old: OldSite, new: NewSite, old_items: Iterable[OldItem]) -> Iterator[Step]:
    with_fields = set(new.types_with_fields)

    def enable_fields(portal_type: str) -> Iterator[Step]:
        if (
            portal_type in new.allowed("portal_types")
            and portal_type not in with_fields
        ):
            with_fields.add(portal_type)
            yield EnableFields("/", portal_type)

    yield from _settings(old, new)
    for sitemap in old.sitemaps:
        yield from _address(sitemap, new)
        yield from _remarks(sitemap, old)
    for item in old_items:
        for step in _article(item, old, new):
            if isinstance(step, SetFields):
                yield from enable_fields(new.portal_type(step.path))
            yield step
    # Last, so that an interrupted run still finds them.
    yield from map(RemoveLeftover, _hiding_the_view(new))


def _attention(path: str, message: Message, value: Any = "", **more: Any) -> Step:
    return Attention(path, fill(message, value=value, **more))


def _set_record(path: str, name: str, value: Any, new: NewSite) -> Iterator[Step]:
    before = new.record(name)
    if sorted(items(before)) != sorted(items(value)):
        yield SetRecord(path, name, value, before)


def _settings(old: OldSite, new: NewSite) -> Iterator[Step]:
    for top in old.news_sitemaps[:1]:
        for field, name in SETTINGS.items():
            allowed = new.allowed(name)
            if usable := [each for each in top.lines(field) if each in allowed]:
                yield from _set_record(top.path, f"{PREFIX}.{name}", usable, new)
            if unknown := [each for each in top.lines(field) if each not in allowed]:
                yield _attention(top.path, remarks.UNKNOWN_TYPE_OR_STATE, unknown)
        if top.folder:
            yield _attention(top.path, remarks.WIDER_NOW, top.folder)
    if content := [each.path for each in old.sitemaps if each.kind == "content"]:
        yield from _set_record(content[0], "plone.enable_sitemap", True, new)
    if old.verification_files:
        name = f"{PREFIX}.verification_files"
        names = dict.fromkeys([*items(new.record(name)), *old.verification_files])
        yield from _set_record("/", name, list(names), new)


def _address(sitemap: OldSitemap, new: NewSite) -> Iterator[Step]:
    path = sitemap.path
    targets = {"news": f"{sitemap.folder}/{SITEMAP_NAME}", "content": CONTENT_SITEMAP}
    if not (target := targets.get(sitemap.kind)):
        yield _attention(path, remarks.UNSUPPORTED_KIND, sitemap.kind)
        return
    if not new.has(sitemap.folder):
        yield _attention(path, remarks.FOLDER_MISSING, sitemap.folder)
    elif target != path and new.redirect(path) != target:
        yield Redirect(path, target)
    if new.has(path) and path not in _hiding_the_view(new):
        yield _attention(path, remarks.ADDRESS_TAKEN, target)


def _hiding_the_view(new: NewSite) -> list[str]:
    return [path for path in new.leftovers if path.endswith(f"/{SITEMAP_NAME}")]


def _remarks(sitemap: OldSitemap, old: OldSite) -> Iterator[Step]:
    path = sitemap.path
    for field, message in WITHOUT_COUNTERPART.items():
        if lines := sitemap.lines(field):
            yield _attention(path, message, lines)
    if sitemap.kind == "content":
        for field in (*SETTINGS, "blackout_list"):
            if lines := sitemap.lines(field):
                message = remarks.CONTENT_SITEMAP_SETTING
                yield _attention(path, message, lines, name=field)
    elif sitemap.kind == "news":
        yield from _news_remarks(sitemap, top=old.news_sitemaps[0])


def _news_remarks(sitemap: OldSitemap, top: OldSitemap) -> Iterator[Step]:
    path, blackouts = sitemap.path, sitemap.blackouts
    if ignored := [rule for rule, target in blackouts.items() if not target]:
        yield _attention(path, remarks.IGNORED_BLACKOUTS, ignored)
    if ids := [each for each in blackouts.values() if each and each[0] != "/"]:
        yield _attention(path, remarks.BLACKOUTS_BY_ID, ids)
    for field in SETTINGS:
        lines = sitemap.lines(field)
        if set(lines) != set(top.lines(field)):
            yield _attention(path, remarks.LOWER_SITEMAP_SETTING, lines, name=field)


def _article(item: OldItem, old: OldSite, new: NewSite) -> Iterator[Step]:
    covering = old.covering(item)
    stored = {key: value for key, value in item.fields.items() if value}
    if item.portal_type == "Sitemap" or not (covering or stored):
        return
    hiding = [each.path for each in covering if each.blacks_out(item)]
    path = new.find(item.uid, item.path)
    if path is None:
        stored |= {"blackout_list": hiding} if hiding else {}
        values = "; ".join(f"{key} = {shown(value)}" for key, value in stored.items())
        yield _attention(item.path, remarks.NOT_FOUND, values or "—")
        return

    choices = tidy_values(
        {
            "access": stored.get("gsm_access"),
            "genres": stored.get("gsm_genres"),
            "stock_tickers": stored.get("gsm_stock"),
        }
    )
    wanted = {
        "news_access": choices.access,
        "news_genres": list(choices.genres),
        "news_stock_tickers": list(choices.stock_tickers),
        "news_exclude": bool(hiding) and len(hiding) == len(covering),
    }
    yield from _fields(path, {k: v for k, v in wanted.items() if v}, new)
    if choices.invalid:
        yield _attention(path, remarks.INVALID, choices.invalid)
    if hiding and not wanted["news_exclude"]:
        yield _attention(path, remarks.PARTLY_BLACKED_OUT, hiding)
    if link := stored.get("canonical_link"):
        yield _attention(path, remarks.CANONICAL_LINK, link)


def _fields(path: str, wanted: dict[str, Any], new: NewSite) -> Iterator[Step]:
    present = {name: new.field(path, name) for name in wanted}
    if empty := {name: value for name, value in wanted.items() if not present[name]}:
        yield SetFields(path, empty)
    for name, value in wanted.items():
        if present[name] and sorted(items(present[name])) != sorted(items(value)):
            yield _attention(path, remarks.KEPT, value, name=name, kept=present[name])
