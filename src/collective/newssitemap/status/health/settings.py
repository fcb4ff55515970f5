"""Checks of the settings, and of the values on sections and articles."""

from collective.newssitemap import behaviors
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.validators import is_folder
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.tree import item_at
from datetime import datetime
from functools import partial
from plone import api
from plone.dexterity.utils import getAdditionalSchemata


HALF_A_YEAR = 182 * 24 * 60 * 60


def _empty_choices(site: Site) -> Problems:
    names = ("portal_types", "published_states")
    empty = [name for name in names if not getattr(site.settings, name)]
    link = site.links.settings(",".join(empty))
    return Problems([say(ISettings.get(name).title) for name in empty], link)


def _types_without_the_tab(site: Site) -> Problems:
    types = api.portal.get_tool("portal_types")
    names = [
        name
        for name in sorted(site.settings.portal_types)
        if hasattr(types.get(name), "behaviors")
        and behaviors.IArticle not in getAdditionalSchemata(portal_type=name)
    ]
    add = partial(enable_behavior, behaviors.ARTICLE_BEHAVIOR, names)
    return Problems([say(types[name].Title()) for name in names], repair=add)


def _missing_folders(site: Site) -> Problems | None:
    root = site.settings.site_path
    paths = [path.removeprefix(root) for path in site.settings.only_folders]
    missing = [path for path in paths if not is_folder(path)]
    return Problems(missing, site.links.settings("only_folders")) if paths else None


def _differing_zones(site: Site) -> Problems | None:
    if site.links.volto:
        # Volto reads them in the browser's zone.
        return None
    link, zone = site.links.control_panel("dateandtime-controlpanel"), site.clock.zone
    for time in (site.sitemaps.now, site.sitemaps.now + HALF_A_YEAR):
        server = datetime.fromtimestamp(time).astimezone()
        local = server.astimezone(zone)
        if server.utcoffset() != local.utcoffset():
            return Problems([f"{server:%Z (%z)} ≠ {zone} ({local:%z})"], link)
    return Problems([])


def _invalid_values(site: Site) -> Problems:
    listed = (v for v in site.sitemaps.window.candidates if v.path in site.listed)
    verdicts = [*listed, *filter(None, site.unlisted.values())]
    levels = [
        (site.settings.site_path, site.settings.defaults, ""),
        *((s.path, s.values, "news_section_name") for s in site.sections),
        *((v.path, v.record.article, "news_exclude") for v in verdicts),
    ]
    bad = [level for level in levels if level[1].invalid]
    if not bad:
        return Problems([])
    path, _values, field = bad[0]
    item, url_of = item_at(api.portal.get(), path), site.request.physicalPathToURL
    link = site.links.edit(item, field) if field else site.links.settings("")
    return Problems([f"{url_of(p)}: {', '.join(v.invalid)}" for p, v, _f in bad], link)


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
        find=_types_without_the_tab,
        failing=_("A chosen content type has no Google News tab"),
        remedy=_(
            "Its articles keep their values, but editors cannot see or change them."
        ),
        passing=_("The chosen content types have the Google News tab"),
        button=_("Add the tab"),
    ),
    Check(
        name="folders",
        find=_missing_folders,
        failing=_("A folder that was chosen for news does not exist"),
        remedy=_("Correct the list of folders in the settings."),
        passing=_("The chosen folders exist"),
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
    ),
    Check(
        name="invalid",
        find=_invalid_values,
        failing=_("Some values are invalid and were left out"),
        remedy=_("A script stored these values. Edit the items to correct them."),
        passing=_("No value was left out as invalid"),
    ),
]
