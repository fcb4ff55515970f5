"""Checks of the settings, and of the values on sections and articles."""

from collective.newssitemap import behaviors
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.validators import is_folder
from collective.newssitemap.errors import readable_item_at
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.status import publichost
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Level
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.tree import item_at
from datetime import datetime
from plone import api
from plone.dexterity.interfaces import IDexterityFTI
from plone.dexterity.utils import getAdditionalSchemata
from typing import NamedTuple


HALF_A_YEAR = 182 * 24 * 60 * 60


class InvalidValues(NamedTuple):
    """The values of one item that were left out, and the field to open there."""

    path: str
    values: tuple[str, ...]
    field: str  # Empty for the site's own settings


def _empty_choices(site: Site) -> Problems:
    names = ("portal_types", "published_states")
    empty = [name for name in names if not getattr(site.settings, name)]
    titles = [say(ISettings.get(name).title) for name in empty]
    return Problems(titles, site.links.settings(",".join(empty)))


def _types_without_our_behaviors(site: Site) -> Problems:
    """Find the chosen types, and the types of sections, that lack their behavior."""
    portal, sections = api.portal.get(), site.sitemaps.rows.sections()
    folders = [readable_item_at(portal, section.path) for section in sections]
    folder_types = {folder.portal_type for folder in folders if folder is not None}
    article_types = _types_without(behaviors.IArticle, set(site.settings.portal_types))
    section_types = _types_without(behaviors.ISection, folder_types)

    def enable_behaviors() -> None:
        enable_behavior(behaviors.ARTICLE_BEHAVIOR, article_types)
        enable_behavior(behaviors.SECTION_BEHAVIOR, section_types)

    types = api.portal.get_tool("portal_types")
    names = dict.fromkeys([*article_types, *section_types])
    titles = [say(types[name].Title()) for name in names]
    return Problems(titles, repair=enable_behaviors)


def _types_without(schema: type, type_names: set[str]) -> list[str]:
    types = api.portal.get_tool("portal_types")
    return [
        name
        for name in sorted(type_names)
        if IDexterityFTI.providedBy(types.get(name))
        and schema not in getAdditionalSchemata(portal_type=name)
    ]


def _missing_folders(site: Site) -> Problems | None:
    if not site.settings.only_folders:
        return None
    root = site.settings.site_path
    paths = [path.removeprefix(root) for path in site.settings.only_folders]
    missing = [path for path in paths if not is_folder(path)]
    return Problems(missing, site.links.settings("only_folders"))


def _private_addresses(site: Site) -> Problems:
    addresses = site.sitemaps.addresses
    urls = [url for url in addresses.roots if not publichost.is_public(url)]
    if not urls:
        return Problems([])
    if urls[0] in dict(addresses.section_urls).values():
        section = readable_item_at(api.portal.get(), addresses.roots[urls[0]])
        link = site.links.edit(
            section, "news_section_public_url", _("Edit the section")
        )
    else:
        link = site.links.settings("public_url")
    return Problems(urls, link)


def _differing_zones(site: Site) -> Problems | None:
    if site.links.volto:
        # Volto reads the dates that editors type in the browser's zone.
        return None
    zone = site.clock.zone
    # Two zones may agree only in winter, or only in summer.
    for time in (site.sitemaps.now, site.sitemaps.now + HALF_A_YEAR):
        server = datetime.fromtimestamp(time).astimezone()
        local = server.astimezone(zone)
        if server.utcoffset() != local.utcoffset():
            link = site.links.control_panel("dateandtime-controlpanel")
            return Problems([f"{server:%Z (%z)} ≠ {zone} ({local:%z})"], link)
    return Problems([])


def _invalid_values(site: Site) -> Problems:
    found = [each for each in _invalid_values_by_item(site) if each.values]
    if not found:
        return Problems([])
    texts = [
        f"{site.request.physicalPathToURL(each.path)}: {', '.join(each.values)}"
        for each in found
    ]
    first = found[0]
    if first.field:
        link = site.links.edit(item_at(api.portal.get(), first.path), first.field)
    else:
        link = site.links.settings("")
    return Problems(texts, link)


def _invalid_values_by_item(site: Site) -> list[InvalidValues]:
    """Return an entry for the site, for each section and for each recent article."""
    settings = site.settings
    found = [InvalidValues(settings.site_path, settings.defaults.invalid, "")]
    for section in site.sections:
        invalid = section.values.invalid
        found.append(InvalidValues(section.path, invalid, "news_section_name"))
    listed = [v for v in site.sitemaps.window.candidates if v.path in site.listed]
    for verdict in [*listed, *filter(None, site.unlisted.values())]:
        invalid = verdict.record.article.invalid
        found.append(InvalidValues(verdict.path, invalid, "news_exclude"))
    return found


CHECKS = [
    Check(
        name="nothing_chosen",
        find=_empty_choices,
        failing=_("No content type or no state is chosen"),
        remedy=_("Choose at least one of each, or articles are not listed."),
        passing=_("A content type and a state are chosen"),
    ),
    Check(
        name="missing_tab",
        find=_types_without_our_behaviors,
        failing=_("A content type lacks its Google News tab"),
        remedy=_(
            "Google no longer gets the values that editors entered on that tab, such "
            "as genres and access. What was excluded stays excluded. The values come "
            "back with the tab."
        ),
        passing=_("The chosen content types have the Google News tab"),
        button=_("Add the tab"),
        level=Level.ADVICE,
    ),
    Check(
        name="folders",
        find=_missing_folders,
        failing=_("A folder that was chosen for news does not exist"),
        remedy=_("Correct the list of folders in the settings."),
        passing=_("The chosen folders exist"),
    ),
    Check(
        name="localhost",
        find=_private_addresses,
        failing=_("Google cannot reach the site's address"),
        remedy=_("Set the public URL, or open this page through the public host."),
        passing=_("The addresses are public"),
    ),
    Check(
        name="time_zone",
        find=_differing_zones,
        failing=_("The server's and the site's time zones differ"),
        remedy=_(
            "Plone reads the dates that editors type in the server's zone. Set TZ on "
            "the server to the zone of the Date and Time control panel."
        ),
        passing=_("The server's and the site's time zones agree"),
        level=Level.ADVICE,
    ),
    Check(
        name="invalid",
        find=_invalid_values,
        failing=_("Some values are invalid and were left out"),
        remedy=_("A script stored these values. Edit the items to correct them."),
        passing=_("No value was left out as invalid"),
        level=Level.ADVICE,
    ),
]
