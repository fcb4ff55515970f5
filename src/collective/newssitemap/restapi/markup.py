"""The component `news-article`."""

from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.listing.markup import read_markup
from dataclasses import asdict
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.restapi.interfaces import IExpandableElement
from plone.restapi.services import Service
from typing import Any
from zope.component import adapter
from zope.interface import implementer
from ZPublisher.HTTPRequest import HTTPRequest


@implementer(IExpandableElement)
@adapter(IDexterityContent, IBrowserLayer)
class NewsArticle:
    """What a front end writes into the head of a page."""

    def __init__(self, context: DexterityContent, request: HTTPRequest) -> None:
        self.context = context
        self.request = request

    def __call__(self, expand: bool = False) -> dict[str, Any]:
        result: dict[str, Any] = {"@id": f"{self.context.absolute_url()}/@news-article"}
        if expand:
            markup = asdict(read_markup(self.context, self.request))
            result |= {"data": markup.pop("news_article"), **markup}
        return {"news-article": result}


class NewsArticleService(Service):
    """The same as the expanded component."""

    def reply(self) -> dict[str, Any]:
        """Return the markup, to anyone who may view the item."""
        return NewsArticle(self.context, self.request)(expand=True)["news-article"]
