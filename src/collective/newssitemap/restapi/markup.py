from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.listing.markup import is_kept_from_google_news
from collective.newssitemap.listing.markup import news_article
from collective.newssitemap.listing.selection import Selection
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.restapi.interfaces import IExpandableElement
from plone.restapi.services import Service
from typing import Any
from zope.component import adapter
from zope.interface import implementer
from ZPublisher.HTTPRequest import HTTPRequest

import time


@implementer(IExpandableElement)
@adapter(IDexterityContent, IBrowserLayer)
class NewsArticle:
    def __init__(self, context: DexterityContent, request: HTTPRequest) -> None:
        self.context = context
        self.request = request

    def __call__(self, expand: bool = False) -> dict[str, Any]:
        result: dict[str, Any] = {"@id": f"{self.context.absolute_url()}/@news-article"}
        if expand:
            verdict = Selection(self.request).verdict(self.context)
            result["data"] = news_article(self.context, verdict, int(time.time()))
            result["noindex"] = is_kept_from_google_news(verdict)
        return {"news-article": result}


class NewsArticleService(Service):
    def reply(self) -> dict[str, Any]:
        return NewsArticle(self.context, self.request)(expand=True)["news-article"]
