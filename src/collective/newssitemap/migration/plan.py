"""Compares the old site with the new. It only reads, and it skips what is done."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.choices import items
from collective.newssitemap.choices import read_choices
from collective.newssitemap.i18n import _
from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.migration.export import OldItem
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
from collective.newssitemap.settings import PREFIX
from typing import Any
from zope.i18nmessageid import Message


CONTENT_SITEMAP = "/sitemap.xml.gz"
SETTINGS = {"portalTypes": "portal_types", "states": "published_states"}
WITHOUT_COUNTERPART = {
    "reg_exp": _(
        "Addresses are no longer rewritten (reg_exp: ${value}). Set the public URL."
    ),
    "urls": _(
        "Extra addresses are not listed (urls: ${value}). Add them as Links, or in a sitemap of their own."
    ),
    "pingTransitions": _(
        "Google takes no more pings (pingTransitions: ${value}). For other search engines, use news-sitemap announce."
    ),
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
    yield from (RemoveLeftover(p) for p in new.leftovers if p.endswith(f"/{NAME}"))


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
                message = _(
                    "This site has no such type or state: ${value}. Choose its successor in the settings."
                )
                yield _attention(top.path, message, unknown)
        if top.folder:
            message = _(
                "The new sitemap covers the whole site, not only ${value}. Exclude the sections that are not news."
            )
            yield _attention(top.path, message, top.folder)
    if content := [each.path for each in old.sitemaps if each.kind == "content"]:
        yield from _set_record(content[0], "plone.enable_sitemap", True, new)
    if old.verification_files:
        name = f"{PREFIX}.verification_files"
        names = dict.fromkeys([*items(new.record(name)), *old.verification_files])
        yield from _set_record("/", name, list(names), new)


def _address(sitemap: OldSitemap, new: NewSite) -> Iterator[Step]:
    path = sitemap.path
    target = {"news": f"{sitemap.folder}/{NAME}", "content": CONTENT_SITEMAP}.get(
        sitemap.kind
    )
    if target is None:
        message = _(
            "A ${value} sitemap has no counterpart. Remove it from Search Console."
        )
        yield _attention(path, message, sitemap.kind)
    elif not new.has(sitemap.folder):
        message = _(
            "The folder ${value} is not on this site. Add a redirect in URL Management."
        )
        yield _attention(path, message, sitemap.folder)
    elif target != path and new.redirect(path) != target:
        yield Redirect(path, target)
    if (
        target
        and new.has(path)
        and not (path in new.leftovers and path.endswith(f"/{NAME}"))
    ):
        message = _("An item at this address hides ${value}. Delete or rename it.")
        yield _attention(path, message, target)


def _remarks(sitemap: OldSitemap, old: OldSite) -> Iterator[Step]:
    path = sitemap.path
    for field, message in WITHOUT_COUNTERPART.items():
        if lines := sitemap.lines(field):
            yield _attention(path, message, lines)
    if sitemap.kind == "news":
        if ignored := [
            rule for rule, target in sitemap.blackouts.items() if not target
        ]:
            message = _(
                "These blackout rules never had an effect: ${value}. Exclude by hand what they meant."
            )
            yield _attention(path, message, ignored)
        if ids := [
            each for each in sitemap.blackouts.values() if each[:1] not in ("", "/")
        ]:
            message = _(
                "Blackouts by id do not apply to new articles: ${value}. Exclude those on their Google News tab."
            )
            yield _attention(path, message, ids)
    for field in (*SETTINGS, "blackout_list"):
        lines = sitemap.lines(field)
        if sitemap.kind == "content" and lines:
            message = _(
                "Plone's own sitemap ignores ${name}: ${value}. It follows the Search control panel."
            )
            yield _attention(path, message, lines, name=field)
        elif (
            sitemap.kind == "news"
            and field in SETTINGS
            and {*lines} != {*old.news_sitemaps[0].lines(field)}
        ):
            message = _(
                "Only the top-most sitemap's ${name} become settings. This one had: ${value}. Add what you need."
            )
            yield _attention(path, message, lines, name=field)


def _article(item: OldItem, old: OldSite, new: NewSite) -> Iterator[Step]:
    covering = old.covering(item)
    stored = {key: value for key, value in item.fields.items() if value}
    if item.portal_type == "Sitemap" or not (covering or stored):
        return
    hiding = [each.path for each in covering if each.blacks_out(item)]
    path = new.find(item.uid, item.path)
    if path is None:
        stored |= {"blackout_list": hiding} if hiding else {}
        message = _(
            "Not found on this site. Import it and migrate again. Its values: ${value}"
        )
        values = "; ".join(f"{key} = {shown(value)}" for key, value in stored.items())
        yield _attention(item.path, message, values or "—")
        return

    choices = read_choices(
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
        message = _(
            "Invalid, or more than five tickers: ${value}. Correct it on the Google News tab."
        )
        yield _attention(path, message, choices.invalid)
    if hiding and not wanted["news_exclude"]:
        message = _(
            "Blacked out in ${value} but listed in another sitemap, so not excluded. Exclude it if you wish."
        )
        yield _attention(path, message, hiding)
    if link := stored.get("canonical_link"):
        message = _(
            "Its canonical link was ${value}. Exclude it, or set that link in an SEO add-on."
        )
        yield _attention(path, message, link)


def _fields(path: str, wanted: dict[str, Any], new: NewSite) -> Iterator[Step]:
    present = {name: new.field(path, name) for name in wanted}
    if empty := {name: value for name, value in wanted.items() if not present[name]}:
        yield SetFields(path, empty)
    for name, value in wanted.items():
        if present[name] and sorted(items(present[name])) != sorted(items(value)):
            message = _(
                "Kept ${name} = ${kept}, which was set on this site. The old value was ${value}."
            )
            yield _attention(path, message, value, name=name, kept=present[name])
