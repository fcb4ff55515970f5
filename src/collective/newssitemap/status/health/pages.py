"""Checks of what visitors get on the pages of articles."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.status.differingdates import BYLINE_SETTING
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Level
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from functools import partial
from plone import api


# These records exist only on a site that has plone.app.caching.
PURGING_SETTING = "plone.cachepurging.interfaces.ICachePurgingSettings.enabled"
PURGED_TYPES_SETTING = (
    "plone.app.caching.interfaces.IPloneCacheSettings.purgedContentTypes"
)


def _hidden_dates(site: Site) -> Problems | None:
    is_shown = api.portal.get_registry_record(BYLINE_SETTING, default=None)
    if site.settings.headless or is_shown is None:
        return None
    if is_shown:
        return Problems([])
    text = say(_("“Display publication date” is off in the Site settings."))
    field = BYLINE_SETTING.removeprefix("plone.")
    link = site.links.control_panel("site-controlpanel", field)
    show = partial(api.portal.set_registry_record, BYLINE_SETTING, True)
    return Problems([text], link, show)


def _unpurged_types(site: Site) -> Problems | None:
    registry = api.portal.get_tool("portal_registry")
    if PURGED_TYPES_SETTING not in registry or not registry.get(PURGING_SETTING):
        return None
    types = api.portal.get_tool("portal_types")
    purged = registry[PURGED_TYPES_SETTING] or ()
    missing = [
        name
        for name in sorted(site.settings.portal_types)
        if name in types and name not in purged
    ]
    titles = [say(types[name].Title()) for name in missing]
    with_missing = (*purged, *missing)
    add = partial(api.portal.set_registry_record, PURGED_TYPES_SETTING, with_missing)
    return Problems(titles, repair=add)


CHECKS = [
    Check(
        name="visible_date",
        find=_hidden_dates,
        failing=_("Visitors see no date on articles"),
        remedy=_("Google wants a date that readers can see. Now only editors see it."),
        passing=_("Visitors see the date of an article"),
        button=_("Show the date to visitors"),
        level=Level.ADVICE,
    ),
    Check(
        name="purging",
        find=_unpurged_types,
        failing=_("Plone does not purge a chosen content type"),
        remedy=_(
            "A corrected or retracted article stays in the caching proxy. These types "
            "are missing from “Content types to purge” in the Caching settings."
        ),
        passing=_("Plone purges the chosen content types"),
        button=_("Add the types"),
        level=Level.ADVICE,
    ),
]
