"""Checks that Google can fetch the sitemaps and the articles from the public host."""

from collective.newssitemap.errors import readable_item_at
from collective.newssitemap.i18n import _
from collective.newssitemap.protocol.paging import page_name
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.status import workflow
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Level
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.status.servedsitemap import NO_SITEMAP
from plone import api


GIVE_THE_PERMISSION = _(
    "Google is asked to log in. A user with the Manager role gives Anonymous the "
    "permission View there, on the Security tab of Zope's management interface."
)
COULD_NOT_LOOK = _("Plone could not look at what Google gets")
LOOK_YOURSELF = _(
    "That need not be a fault. A server may be unable to reach its own public host, "
    "or have only one thread. Check the public URL for a typing error, and open the "
    "sitemap in your browser."
)


def _closed_sitemaps(site: Site) -> Problems:
    """Find the sitemaps that need a login. The remedy is that of the first."""
    urls = list(site.closed_sitemaps)
    if not urls:
        return Problems([])
    folder = site.closed_sitemaps[urls[0]]
    private = workflow.private_states(folder)
    if api.content.get_state(folder, default=None) not in private:
        return Problems(urls, site.links.security(folder), remedy=GIVE_THE_PERMISSION)
    public = set(workflow.states_of(folder)) - private
    return Problems(urls, site.links.state(folder, public, _("Publish the folder")))


def _items_named_like_the_sitemap(site: Site) -> Problems:
    portal = api.portal.get()
    paths = {brain.getPath() for brain in api.content.find(getId=SITEMAP_NAME)}
    # A broken leftover is not in the catalog.
    for root_path in site.sitemaps.addresses.roots.values():
        root = readable_item_at(portal, root_path)
        for number in (0, *site.sitemaps.at(root_path).pages):
            name = page_name(SITEMAP_NAME, number)
            if root is not None and name in root:
                paths.add(f"{root_path}/{name}")
    if not paths:
        return Problems([])
    urls = [site.request.physicalPathToURL(path) for path in sorted(paths)]
    first_folder = readable_item_at(portal, min(paths).rpartition("/")[0])
    return Problems(urls, site.links.contents(first_folder))


def _what_google_gets(site: Site) -> Problems | None:
    if site.delivery is None:
        return None
    fault, doubt = site.delivery.fault, site.delivery.doubt
    if fault is not None:
        link = site.links.settings(fault.setting) if fault.setting else None
        return Problems([fault.text], link, remedy=fault.remedy, title=fault.title)
    if doubt:
        link = site.links.settings("public_url")
        return Problems(
            [doubt], link, remedy=LOOK_YOURSELF, level=Level.NOTE, title=COULD_NOT_LOOK
        )
    return Problems([])


CHECKS = [
    Check(
        name="closed",
        find=_closed_sitemaps,
        failing=_("Visitors may not open a sitemap"),
        remedy=_(
            "Google is asked to log in, because the folder is not published. If it "
            "is meant to be private, clear its Public URL and remove its line from "
            "robots.txt."
        ),
    ),
    Check(
        name="hidden",
        find=_items_named_like_the_sitemap,
        failing=_("An item hides the sitemap"),
        remedy=_(
            "Rename or delete these items. The Migration page removes old Sitemaps."
        ),
        passing=_("No item hides the sitemap"),
    ),
    Check(
        name="public_host",
        find=_what_google_gets,
        failing=NO_SITEMAP,
        remedy=_(
            "Plone fetches the sitemap from the public host, and then the page and "
            "the picture of the newest article."
        ),
        passing=_("The public host serves the sitemap"),
    ),
]
