"""What the head of a page tells Google: of an article, or of the site.

None of it depends on the clock, because a cache may keep the page for long.
"""

from Acquisition import aq_inner
from Acquisition import aq_parent
from collective.newssitemap import tree
from collective.newssitemap.behaviors.newsvalues import as_text
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.listing import newsarticle
from collective.newssitemap.listing import verdict as verdicts
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.article import NOT_FOR_VISITORS
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.store.record import read_section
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
    image: dict[str, Any] | None = None  # The url, width and height for og:image
    open_graph: dict[str, str] | None = None  # From a tag's property to its content
    canonical_url: str | None = None  # Only if that is not the page's own
    placeholder_url: str | None = None  # Stands for a public host that is unknown


def read_markup(item: DexterityContent, request: HTTPRequest) -> Markup:
    """Return the markup of an item's page."""
    markup = Markup()
    if settings.is_article(item):
        _add_article(markup, Article(item, request))
    home = _home_of(item, request)
    if home is not None and _is_on("structured_data"):
        _add_website(markup, home, request)
    return markup


def _add_article(markup: Markup, article: Article) -> None:
    reasons = set(article.reasons)
    markup.noindex = bool(reasons & {Reason.EXCLUDED, Reason.SECTION_EXCLUDED})
    if reasons & {*NOT_FOR_VISITORS, Reason.TYPE}:
        return
    markup.canonical_url = newsarticle.foreign_canonical_url(article)
    markup.placeholder_url = article.addresses.placeholder
    markup.image = _open_graph_image(article)
    if _is_on("large_image_preview"):
        markup.robots = "max-image-preview:large"

    has_a_date = article.verdict.record.published is not None
    has_a_title = reasons.isdisjoint({Reason.ADAPTER_ERROR, Reason.NO_TITLE})
    if has_a_date and has_a_title and newsarticle.is_wanted(article):
        markup.news_article = newsarticle.read(article)
    if markup.news_article is not None:
        markup.open_graph = _open_graph(markup.news_article)


def _open_graph_image(article: Article) -> dict[str, Any] | None:
    """Return our picture, unless the editor chose another one for Open Graph."""
    image, override = article.image, tree.own_value(article.item, "opengraph_image")
    if image and (not override or image.picture.field == "opengraph_image"):
        width, height = image.size or (None, None)
        return {"url": image.url, "width": width, "height": height}
    return None


def _open_graph(data: dict[str, Any]) -> dict[str, str]:
    """Return the Open Graph tags that repeat the values of a NewsArticle."""
    return {
        "og:type": "article",
        "article:published_time": as_text(data["datePublished"]),
        "article:modified_time": as_text(data["dateModified"]),
    }


def _add_website(markup: Markup, home: Any, request: HTTPRequest) -> None:
    """Add the publication's name, if the folder is the root of a host."""
    site, sections = settings.read_settings(), verdicts.sections_of(home)
    addresses = read_addresses(request, site, verdicts.public_urls(sections))
    url = addresses.of(tree.path_of(home))
    if url not in addresses.roots:
        return
    name, _origin = verdicts.inherited("name", sections, site)
    markup.website = {
        "@context": "https://schema.org",
        "@type": "WebSite",
        "name": name,
        "url": f"{url}/",
    }
    markup.placeholder_url = addresses.placeholder


def _home_of(item: DexterityContent, request: HTTPRequest) -> Any:
    """Return the root folder whose home page an item is, or None."""
    if not IPloneSiteRoot.providedBy(item):
        parent = aq_parent(aq_inner(item))
        if is_default_page(parent, item):
            item = parent
    for folder in tree.containers(item):
        if _is_a_root(folder, request):
            return folder
        # The root of a multilingual site sends visitors on to a language's root.
        if folder.portal_type != "LRF":
            return None
    return None


def _is_a_root(folder: Any, request: HTTPRequest) -> bool:
    """Return whether it is the site, the virtual root or a section with an address."""
    if IPloneSiteRoot.providedBy(folder):
        return True
    if folder.getPhysicalPath() == request.other.get("VirtualRootPhysicalPath"):
        return True
    section = read_section(folder)
    return section is not None and bool(section.values.public_url)


def _is_on(name: str) -> bool:
    record = f"{settings.PREFIX}.{name}"
    return bool(api.portal.get_registry_record(record, default=None))
