"""When an Image last got another picture, which changes the articles that show it.

Plone's own times also move when the Image is renamed, or gets the same file again.
"""

from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.articledata.pictures import file_in
from collective.newssitemap.times import is_future
from collective.newssitemap.times import now
from plone.dexterity.content import DexterityContent


ATTRIBUTE = "_news_sitemap_replaced"


def replaced_at(image: DexterityContent) -> int:
    """Return when an Image got another picture, or 0 if it has its first."""
    time = tree.own_value(image, ATTRIBUTE, 0)
    return 0 if is_future(time) else time


def update(image: DexterityContent) -> None:
    """Store the time if this transaction gave an Image another picture."""
    file = file_in(image, "image")
    if database.is_new(image) or not hasattr(file, "_p_jar"):
        return
    if database.is_changed(file) and not has_same_file(image, "image"):
        setattr(image, ATTRIBUTE, now())


def has_same_file(item: DexterityContent, field: str) -> bool:
    """Return whether a field has the bytes that it had before this transaction."""
    if database.is_new(item):
        return False
    with database.as_committed(item) as earlier_item:
        earlier = file_in(earlier_item, field)
        return earlier is not None and earlier.data == file_in(item, field).data
