"""The default adapter from content to what the add-on needs to know of it."""

from collections.abc import Mapping
from collections.abc import Sequence
from collective.newssitemap import tree
from collective.newssitemap.articledata import body
from collective.newssitemap.articledata.authors import Author
from collective.newssitemap.articledata.authors import authors_of
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.interfaces import IArticleData
from functools import cached_property
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.uuid.interfaces import IUUID
from typing import Any
from typing import NamedTuple
from zope.component import adapter
from zope.interface import implementer

import re


class ImageLink(NamedTuple):
    """An Image elsewhere in the site. It is used only while it is public."""

    uid: str


@implementer(IArticleData)
@adapter(IDexterityContent)
class ArticleData:
    """Reads Dublin Core, our behavior, and the fields of the SEO add-ons."""

    def __init__(self, context: DexterityContent) -> None:
        self.context = context
        self._behavior = IArticle(context, None)

    @property
    def title(self) -> str:
        """The Title."""
        return self.context.Title()

    @property
    def description(self) -> str:
        """The Summary."""
        return self.context.Description()

    @property
    def text(self) -> str:
        """All rich text, multi-line text and blocks, except for the Summary."""
        return "\n".join(map(body.as_markup, self._body))

    @property
    def images(self) -> Sequence[str | ImageLink]:
        """Volto's preview, the lead image, Open Graph's, and the Images in the body."""
        images: list[str | ImageLink] = ["preview_image", "image", "opengraph_image"]
        relation = self._own("preview_image_link")
        if relation and relation.to_object is not None:
            images.insert(0, ImageLink(IUUID(relation.to_object)))
        for part in self._body:
            images += map(ImageLink, body.image_uids(self.context, part))
        return images

    @property
    def keywords(self) -> Sequence[str]:
        """The keywords from our behavior."""
        return self._behavior.news_keywords if self._behavior else ()

    @property
    def tags(self) -> Sequence[str]:
        """The Tags."""
        return self.context.subject

    @property
    def authors(self) -> Sequence[str | Author]:
        """The creators who have a name, if the site shows authors to visitors."""
        return authors_of(self.context)

    @property
    def access(self) -> str | None:
        """The access from our behavior."""
        return self._behavior.news_access if self._behavior else None

    @property
    def genres(self) -> Sequence[str]:
        """The genres from our behavior."""
        return self._behavior.news_genres if self._behavior else ()

    @property
    def stock_tickers(self) -> Sequence[str]:
        """The stock tickers from our behavior."""
        return self._behavior.news_stock_tickers if self._behavior else ()

    @property
    def exclude(self) -> bool:
        """The exclusion from our behavior. It holds if the type loses the behavior."""
        if self._behavior is None:
            return bool(self._own("news_exclude"))
        return self._behavior.news_exclude

    @property
    def noindex(self) -> bool:
        """From kitconcept.seo or collective.behavior.seo."""
        rules = re.findall(r"\w+", str(self._own("seo_robots")).lower())
        return bool(self._own("seo_noindex")) or "noindex" in rules

    @property
    def canonical_url(self) -> str | None:
        """From kitconcept.seo."""
        return self._own("seo_canonical_url")

    @property
    def structured_data(self) -> Mapping[str, Any]:
        """Nothing more than the add-on writes by itself."""
        return {}

    @cached_property
    def _body(self) -> list[body.Part]:
        return body.read_parts(self.context)

    def _own(self, name: str) -> Any:
        """Return a field of an add-on that may not be installed."""
        return tree.own_value(self.context, name)
