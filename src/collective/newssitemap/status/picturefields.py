"""The field that an article's picture comes from, and those that take a new one."""

from collective.newssitemap import tree
from collective.newssitemap.articledata import body
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing.article import Article
from plone.dexterity.content import DexterityContent
from plone.dexterity.utils import iterSchemata
from plone.uuid.interfaces import IUUID
from typing import Any


LEAD_IMAGE = "image"
# Volto's field that points to an Image. It takes no upload.
PREVIEW_LINK = "preview_image_link"


def field_in_use(article: Article) -> str | None:
    """Return the name of the field that holds the picture or points to it, if any."""
    image = article.image
    if image is None:
        return None
    if image.path == article.verdict.path:
        return image.picture.field
    relation = tree.own_value(article.item, PREVIEW_LINK)
    if relation and relation.to_path == image.path:
        return PREVIEW_LINK
    return None


def fields_for_a_new_picture(item: DexterityContent) -> list[str]:
    """Return the names of the fields to offer, best first. The type may lack some.

    The lead image comes first, because a preview would hide one that is added later.
    """
    uploads = [each for each in IArticleData(item).images if isinstance(each, str)]
    uploads.sort(key=lambda name: name != LEAD_IMAGE)
    return [*uploads, PREVIEW_LINK]


def picture_source(article: Article) -> str:
    """Return in words where the picture comes from, or "" without a picture."""
    if article.image is None:
        return ""
    name = field_in_use(article)
    if name is not None:
        title = _field_title(article.item, name)
        return say(_("Its field “${field}”"), field=title)
    if _is_in_the_body(tree.item_at(article.item, article.image.path), article.item):
        return say(_("A picture in its text"))
    return say(_("An Image elsewhere in the site"))


def _field_title(item: DexterityContent, name: str) -> str:
    for schema in iterSchemata(item):
        if name in schema and schema[name].title:
            return say(schema[name].title)
    return name


def _is_in_the_body(image: Any, item: DexterityContent) -> bool:
    uid = IUUID(image, None)
    return any(uid in body.image_uids(item, part) for part in body.read_parts(item))
