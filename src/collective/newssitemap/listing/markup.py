"""What the head of a page tells Google: of an article, or of the site."""

from Acquisition import aq_inner
from Acquisition import aq_parent
from collective.newssitemap.catalog.content import containers
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.catalog.content import read_section
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.listing.addresses import Addresses
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.newsarticle import news_article
from collective.newssitemap.listing.sections import public_urls
from collective.newssitemap.listing.sections import sections_of
from collective.newssitemap.listing.verdict import Reason
from dataclasses import dataclass
from plone import api
from plone.base.defaultpage import is_default_page
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import DexterityContent
from typing import Any
from ZPublisher.HTTPRequest import HTTPRequest


@dataclass
class Markup:
    """All of it is absent from a page that is neither an article nor a home page."""

    news_article: dict[str, Any] | None = None
    website: dict[str, Any] | None = None
    noindex: bool = False  # For googlebot-news
    robots: str | None = None
    placeholder_url: str | None = None  # Stands for a public host that is unknown


def read_markup(item: DexterityContent, request: HTTPRequest) -> Markup:
    """The markup of an item's page."""
    markup = Markup()
    if is_article(item):
        _add_article(markup, Article(item, request))
    home = _home_of(item, request)
    if home is not None and _is_on("structured_data"):
        _add_website(markup, home, request)
    return markup


def _add_article(markup: Markup, article: Article) -> None:
    reasons = set(article.reasons)
    markup.noindex = bool(reasons & {Reason.EXCLUDED, Reason.SECTION_EXCLUDED})
    if not article.public or Reason.TYPE in reasons:
        return
    if _is_on("large_image_preview"):
        markup.robots = "max-image-preview:large"
    if _is_on("structured_data") and not reasons & {
        Reason.ADAPTER_ERROR,
        Reason.NO_TITLE,
    }:
        markup.news_article = news_article(article)
        markup.placeholder_url = _placeholder(article.addresses)


def _add_website(markup: Markup, home: Any, request: HTTPRequest) -> None:
    settings, sections = read_settings(), sections_of(home)
    addresses = read_addresses(request, settings, public_urls(sections))
    url = addresses.of(path_of(home))
    if url not in addresses.roots:
        return
    names = [*(section.values.name for section in sections), settings.defaults.name]
    markup.website = {
        "@context": "https://schema.org",
        "@type": "WebSite",
        "name": next(filter(None, names), settings.site_title),
        "url": f"{url}/",
    }
    markup.placeholder_url = _placeholder(addresses)


def _home_of(item: DexterityContent, request: HTTPRequest) -> Any:
    """The root folder whose home page an item is, if it may be one."""
    if not IPloneSiteRoot.providedBy(item):
        parent = aq_parent(aq_inner(item))
        item = parent if is_default_page(parent, item) else item
    virtual_root = request.other.get("VirtualRootPhysicalPath")
    for folder in containers(item):
        if (
            IPloneSiteRoot.providedBy(folder)
            or folder.getPhysicalPath() == virtual_root
            or read_section(folder).public_url
        ):
            return folder
        # The root of a multilingual site sends visitors on to a language's root.
        if folder.portal_type != "LRF":
            return None
    return None


def _placeholder(addresses: Addresses) -> str | None:
    return addresses.root_url if addresses.is_guess else None


def _is_on(switch: str) -> bool:
    return bool(api.portal.get_registry_record(f"{PREFIX}.{switch}", default=False))
