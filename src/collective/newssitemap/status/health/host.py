"""Checks that Google can fetch the sitemaps from the public host."""

from collective.newssitemap.i18n import _
from collective.newssitemap.protocol import paging
from collective.newssitemap.status import publichost
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.tree import item_at
from plone import api


def _items_named_like_the_sitemap(site: Site) -> Problems:
    portal, sitemaps, name = api.portal.get(), site.sitemaps, paging.SITEMAP_NAME
    paths = {brain.getPath() for brain in api.content.find(getId=name)}
    # A broken leftover is not in the catalog.
    for root in sitemaps.addresses.roots.values():
        names = {paging.page_name(name, n) for n in (0, *sitemaps.at(root).pages)}
        paths |= {f"{root}/{n}" for n in names if n in (item_at(portal, root) or ())}
    urls = [site.request.physicalPathToURL(path) for path in sorted(paths)]
    folder = item_at(portal, min(paths).rpartition("/")[0]) if paths else None
    return Problems(urls, site.links.contents(folder))


def _unserved_sitemap(site: Site) -> Problems | None:
    if site.sitemaps.obstacle or site.is_served is None:
        return None
    urls = [] if site.is_served else site.sitemaps.urls[:1]
    return Problems(urls, site.links.settings("public_url"))


def _private_addresses(site: Site) -> Problems:
    roots = site.sitemaps.addresses.roots
    urls = [url for url in roots if not publichost.is_public(url)]
    link = site.links.settings("public_url")
    if urls and urls[0] in dict(site.sitemaps.addresses.section_urls).values():
        folder = item_at(api.portal.get(), roots[urls[0]])
        link = site.links.edit(folder, "news_section_public_url", _("Edit the section"))
    return Problems(urls, link)


CHECKS = [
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
        find=_unserved_sitemap,
        failing=_("Plone gets no sitemap from the public host"),
        remedy=_(
            "Check that the public URL is right, and that Plone can reach it. The "
            "front end needs volto-newssitemap, or the proxy rule below."
        ),
        passing=_("The public host serves the sitemap"),
    ),
    Check(
        name="localhost",
        find=_private_addresses,
        failing=_("Google cannot reach the site's address"),
        remedy=_("Set the public URL, or open this page through the public host."),
        passing=_("The addresses are public"),
    ),
]
