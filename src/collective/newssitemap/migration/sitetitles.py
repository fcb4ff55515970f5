"""Titles and languages for an old sitemap, from this site."""

from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.entries import make_news
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.protocol import values
from collective.newssitemap.tools.convert.titles import match_titles
from collective.newssitemap.tools.convert.titles import split_address
from collective.newssitemap.tools.convert.titles import without_site_id
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.tools.reading.sitemap import SitemapFile
from plone import api
from ZPublisher.HTTPRequest import HTTPRequest


def upgrade_from_site(file: SitemapFile, request: HTTPRequest) -> Upgrade:
    portal = api.portal.get()
    root = "/".join(portal.getPhysicalPath())
    locs = [url.loc for url in file.urls if url.news]
    paths = {split_address(loc)[1] for loc in locs}
    titles = {}
    for path in paths | set(map(without_site_id, paths)):
        if portal.portal_catalog.getrid(root + path) is None:
            continue
        verdict = Article(portal.unrestrictedTraverse(root + path), request).verdict
        # The file is meant for Google, so it gets no private title.
        if Reason.PRIVATE not in verdict.obstacles:
            news = make_news(verdict)
            titles[path] = Headline(news.title, news.language)

    settings = read_settings()
    language = settings.defaults.language or values.language(settings.site_language)
    known = dict.fromkeys(locs, Headline("", language)) | match_titles(locs, titles)
    return Upgrade(file, settings.defaults.name or settings.site_title, "", known)
