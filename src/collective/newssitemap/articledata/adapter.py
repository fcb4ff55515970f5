"""The default adapter from content to what the add-on needs to know of it."""

from collections.abc import Iterator
from collections.abc import Mapping
from collections.abc import Sequence
from collective.newssitemap import tree
from collective.newssitemap.articledata.authors import Author
from collective.newssitemap.articledata.authors import authors_of
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.interfaces import IArticleData
from plone.app.textfield.value import RichTextValue
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.uuid.interfaces import IUUID
from typing import Any
from typing import NamedTuple
from zope.component import adapter
from zope.interface import implementer

import json
import re


RESOLVE_UID = re.compile(r"resolveuid/([\w-]+)")


class ImageLink(NamedTuple):
    """An Image elsewhere in the site. It is used only while it is public."""

    uid: str


@implementer(IArticleData)
@adapter(IDexterityContent)
class ArticleData:
    """Reads Dublin Core, the Google News tab, and the fields of the SEO add-ons."""

    def __init__(self, context: DexterityContent) -> None:
        self.context = context
        self._tab = IArticle(context, None)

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
        """All rich text fields, and Volto's blocks."""
        blocks, layout = self._own("blocks"), self._own("blocks_layout")
        values = (value for _name, value in sorted(vars(self.context).items()))
        texts = [each.raw or "" for each in values if isinstance(each, RichTextValue)]
        if blocks:
            texts.append(json.dumps([blocks, layout], sort_keys=True, default=str))
        return "\n".join(texts)

    @property
    def images(self) -> Sequence[str | ImageLink]:
        """Volto's preview, the lead image, Open Graph's, and Volto's image blocks."""
        relation = self._own("preview_image_link")
        linked = relation.to_object if relation else None
        return [
            *([] if linked is None else [ImageLink(IUUID(linked))]),
            "preview_image",
            "image",
            "opengraph_image",
            *_image_blocks(self._own("blocks"), self._own("blocks_layout")),
        ]

    @property
    def keywords(self) -> Sequence[str]:
        """The keywords of the Google News tab."""
        return self._tab.news_keywords if self._tab else ()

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
        """The access of the Google News tab."""
        return self._tab.news_access if self._tab else None

    @property
    def genres(self) -> Sequence[str]:
        """The genres of the Google News tab."""
        return self._tab.news_genres if self._tab else ()

    @property
    def stock_tickers(self) -> Sequence[str]:
        """The stock tickers of the Google News tab."""
        return self._tab.news_stock_tickers if self._tab else ()

    @property
    def exclude(self) -> bool:
        """The exclusion of the Google News tab. It holds if the type loses the tab."""
        return self._tab.news_exclude if self._tab else bool(self._own("news_exclude"))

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

    def _own(self, name: str) -> Any:
        """A field of an add-on that may not be installed."""
        return tree.own_value(self.context, name)


def _image_blocks(blocks: object, layout: object) -> Iterator[ImageLink]:
    """In the order of the page, also inside grids and columns."""
    if not isinstance(blocks, Mapping) or not isinstance(layout, Mapping):
        return
    for block in map(blocks.get, layout.get("items") or ()):
        if not isinstance(block, Mapping):
            continue
        link = RESOLVE_UID.search(str(block.get("url")))
        if link and block.get("@type") == "image":
            yield ImageLink(link[1])
        for inner in (block, block.get("data")):
            if isinstance(inner, Mapping):
                yield from _image_blocks(
                    inner.get("blocks"), inner.get("blocks_layout")
                )
