"""What the add-on puts into the head of Classic UI pages."""

from Acquisition import aq_base
from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.listing.markup import Markup
from collective.newssitemap.listing.markup import read_markup
from lxml import etree
from plone.app.layout.globals.interfaces import IViewView
from plone.app.layout.viewlets.common import ViewletBase
from plone.transformchain.interfaces import ITransform
from repoze.xmliter.utils import getHTMLSerializer
from typing import Any
from zope.component import adapter
from zope.interface import implementer
from zope.interface import Interface
from ZPublisher.HTTPRequest import HTTPRequest

import json


MARKUP_KEY = "collective.newssitemap.markup"


class HeadMarkup(ViewletBase):
    """The tags and the JSON-LD for Google."""

    def update(self) -> None:
        """Read the markup. Only an item's own view has it, and not its forms."""
        self.markup = Markup()
        view, request = self._page()
        if self._is_own_view(view):
            self.markup = read_markup(self.context, request)
            request.other[MARKUP_KEY] = self.markup

    def json_ld(self) -> list[str]:
        """Return the JSON-LD blocks, each as the text of a script element."""
        blocks = filter(None, [self.markup.news_article, self.markup.website])
        # Without a literal <, no text can end the script element.
        return [json.dumps(block).replace("<", r"\u003c") for block in blocks]

    def _page(self) -> tuple[Any, HTTPRequest]:
        """Return the view and the request of the page that this head is for.

        Mosaic renders the head of an item's page in a subrequest, with another view.
        """
        view, request = self.view, self.request
        parent = request.other.get("PARENT_REQUEST")
        while parent is not None:
            published = parent.other.get("PUBLISHED")
            if aq_base(getattr(published, "context", None)) is aq_base(self.context):
                view, request = published, parent
            parent = parent.other.get("PARENT_REQUEST")
        return view, request

    def _is_own_view(self, view: Any) -> bool:
        # Plone does not mark the view if the page was reached by acquisition.
        name, layout = getattr(view, "__name__", None), self.context.getLayout()
        return IViewView.providedBy(view) or name in ("view", layout)


@implementer(ITransform)
@adapter(Interface, IBrowserLayer)
class HeadCorrections:
    """Makes the Open Graph tags and the canonical link agree with our markup.

    Other viewlets write them. To replace those would change every page of the site.
    """

    order = 8900  # After Mosaic and the theme, which have parsed the page already

    def __init__(self, published: object, request: HTTPRequest) -> None:
        self.request = request

    def transformIterable(self, result: Any, encoding: str) -> Any:
        """Return the corrected page, or None to leave it as it is."""
        if "text/html" not in (self.request.response.getHeader("Content-Type") or ""):
            return None
        # Not read earlier, because one of Mosaic's transforms renders the head.
        markup = self.request.other.get(MARKUP_KEY, Markup())
        if not (markup.canonical_url or markup.image or markup.open_graph):
            return None
        page = getHTMLSerializer(result, encoding=encoding)
        for head in page.tree.xpath("//head"):
            if markup.canonical_url:
                _correct_canonical_url(head, markup.canonical_url)
            if markup.image:
                _correct_image(head, markup.image)
            if markup.open_graph:
                _write_once(head, markup.open_graph)
        return page

    def transformBytes(self, result: bytes, encoding: str) -> Any:
        """Correct a page that comes as bytes."""
        return self.transformIterable([result], encoding)

    def transformUnicode(self, result: str, encoding: str) -> Any:
        """Correct a page that comes as text."""
        return self.transformBytes(result.encode(encoding), encoding)


def _correct_canonical_url(head: Any, url: str) -> None:
    for link in head.xpath("link[@rel='canonical']"):
        link.set("href", url)
    _correct(head, "og:url", url)


def _correct_image(head: Any, image: dict[str, Any]) -> None:
    _correct(head, "og:image", image["url"])
    for side in ("width", "height"):
        if image[side] is None:
            _remove(head, f"og:image:{side}")
        else:
            _correct(head, f"og:image:{side}", str(image[side]))
    # Our picture may have another format than the one that the page named.
    _remove(head, "og:image:type")


def _write_once(head: Any, tags: dict[str, str]) -> None:
    """Add Open Graph tags, in place of those that Plone or an add-on wrote."""
    for name, content in tags.items():
        _remove(head, name)
        etree.SubElement(head, "meta", property=name, content=content)


def _correct(head: Any, name: str, content: str) -> None:
    """Change an Open Graph tag, if the page has it."""
    for meta in head.xpath("meta[@property=$name]", name=name):
        meta.set("content", content)


def _remove(head: Any, name: str) -> None:
    for meta in head.xpath("meta[@property=$name]", name=name):
        head.remove(meta)
