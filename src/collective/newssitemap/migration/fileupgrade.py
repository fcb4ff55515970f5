"""Upgrades an old sitemap file with the names, titles and languages of this site."""

from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.listing import verdict
from collective.newssitemap.listing.addresses import Addresses
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.migration.log import MigrationLog
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.tools.convert.matching import align_paths
from collective.newssitemap.tools.convert.matching import locate
from collective.newssitemap.tools.convert.matching import Location
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.reading.reader import ParsedSitemap
from plone.dexterity.interfaces import IDexterityContent
from Products.CMFCore.interfaces import IFolderish
from typing import Any
from ZPublisher.HTTPRequest import HTTPRequest


# Why an entry gets no title from this site
NOT_FOUND = _(
    "The article was not found on this site, so it stays a plain address. If it was "
    "imported at another path, migrate the export first."
)
NOT_PUBLIC = _("The article is private or not published, so it stays a plain address.")
WHY_NOT_PUBLIC = {
    Reason.STATE: NOT_PUBLIC,
    Reason.PRIVATE: NOT_PUBLIC,
    Reason.EXPIRED: _("The article has expired, so it stays a plain address."),
    Reason.SCHEDULED: _("The article is under embargo, so it stays a plain address."),
    Reason.NO_ADDRESS: _(
        "The article has no usable address on this host, so it stays a plain address."
    ),
}


def upgrade_from_site(file: ParsedSitemap, request: HTTPRequest) -> Upgrade:
    """Upgrade the file. Each article gets the publication name of its section."""
    settings = read_settings()
    site_name, _origin = verdict.inherited("name", (), settings)
    site_language = values.language(settings.site_language)
    content = _OldAddresses(request)
    locs = [url.loc for url in file.urls if url.news]
    headlines = {}
    names = {}
    for loc, old_path in content.old_paths(locs).items():
        sections = verdict.sections_of(content.nearest_item(old_path))
        names[locate(loc)], _origin = verdict.inherited("name", sections, settings)
        language, _origin = verdict.inherited("language", sections, settings)
        item = content.item(old_path)
        headlines[loc] = _headline(item, request, language or site_language)

    upgrade = Upgrade(file, site_name, "", headlines)
    for index, entry in enumerate(upgrade.entries):
        if entry.news:
            name = names.get(locate(entry.loc), site_name)
            upgrade.entries[index] = entry._replace(news=entry.news._replace(name=name))
    return upgrade


def count_filled_in(file: ParsedSitemap, upgrade: Upgrade) -> int:
    """Return how many articles have a title that the old file did not give."""
    titled = {locate(url.loc) for url in file.urls if url.news_text("title")}
    articles = [entry.loc for entry in upgrade.entries if entry.news]
    return sum(locate(loc) not in titled for loc in articles)


class _OldAddresses:
    """Finds content by its address on the old site, as a migration's plan does.

    A sitemap file has no UIDs. They come from the exports that were migrated.
    """

    def __init__(self, request: HTTPRequest) -> None:
        self._site = NewSite()
        self._log = MigrationLog(apply=False)
        self._types = read_settings().portal_types
        self._bases = _bases(HostSitemaps(request).addresses, self._site.root)

    def old_paths(self, locs: list[str]) -> dict[str, str]:
        """Return the path that each address's item had, from the site's root."""
        locations = {loc: self._in_site(locate(loc)) for loc in locs}
        aligned = align_paths(locations, self._is_known)
        return {loc: self._item_path(location) for loc, location in aligned.items()}

    def item(self, old_path: str) -> Any:
        """Return the item that had this path, or None."""
        path = self._find(old_path)
        if not path:
            return None
        return self._site.item(path)

    def nearest_item(self, old_path: str) -> Any:
        """Return that item, or else the nearest folder that it lay in, or the site."""
        while old_path and not self._find(old_path):
            old_path = old_path.rpartition("/")[0]
        return self._site.item(self._find(old_path))

    def _item_path(self, location: Location) -> str:
        """Return the path of the item that is meant, without the name of a view."""
        paths = [each.path for each in location.readings(self._is_folder)]
        return next(filter(self._find, paths), paths[0])

    def _is_known(self, location: Location) -> bool:
        return bool(self._find(self._item_path(location)))

    def _is_folder(self, old_path: str) -> bool:
        """Return whether it holds articles. On Volto, an article is folderish too."""
        item = self.item(old_path)
        return IFolderish.providedBy(item) and item.portal_type not in self._types

    def _find(self, old_path: str) -> str:
        return self._site.find(old_path, self._log.uid_at(old_path))

    def _in_site(self, location: Location) -> Location:
        """Replace the public URL of a section or the site with that one's path."""
        for base, path in self._bases:
            if base.host == location.host and is_within(location.path, base.path):
                return location._replace(path=path + location.path[len(base.path) :])
        return location


def _bases(addresses: Addresses, root: str) -> list[tuple[Location, str]]:
    """Return each public URL with its path from the site's root, inner ones first."""
    urls = [(addresses.root_path, addresses.root_url), *addresses.section_urls]
    bases = [(locate(url), path.removeprefix(root)) for path, url in urls]
    return sorted(bases, reverse=True)


def _headline(item: Any, request: HTTPRequest, default_language: str) -> Headline:
    """Return the title and the language of an item, or why it gives no title.

    The file is meant for Google, so it gets only titles that visitors can read.
    """
    if not IDexterityContent.providedBy(item):
        return Headline("", default_language, NOT_FOUND)
    article = Article(item, request)
    if article.public:
        news = article.verdict.news
        return Headline(news.title, news.language)
    for reason in article.reasons:
        if reason in WHY_NOT_PUBLIC:
            return Headline("", default_language, WHY_NOT_PUBLIC[reason])
    return Headline("", default_language, NOT_PUBLIC)
