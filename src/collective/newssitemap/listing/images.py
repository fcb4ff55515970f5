"""Which picture of an article Google gets."""

from collections.abc import Callable
from collections.abc import Iterable
from collective.newssitemap.articledata.pictures import Picture
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.store.record import ImageRecord
from collective.newssitemap.times import as_datetime
from datetime import datetime
from typing import NamedTuple


class Image(NamedTuple):
    """A picture, and the item that holds it."""

    path: str
    item_address: str
    picture: Picture
    replaced: int = (
        0  # When a linked Image got it. The article's own dates do not know.
    )

    @property
    def url(self) -> str:
        """Where Google fetches it."""
        return self.item_address + self.picture.scale_path

    @property
    def size(self) -> tuple[int, int] | None:
        """The width and the height that Google gets, if the picture has them."""
        width, height = self.picture.scale_width, self.picture.scale_height
        return None if width is None or height is None else (width, height)


def choose_image(
    verdict: Verdict,
    address: str,
    linked: Iterable[tuple[str, ImageRecord]],
    address_of: Callable[[str], str],
) -> Image | None:
    """Return the first linked Image that visitors can fetch, or the article's own."""
    for path, record in linked:
        if record.viewable and record.picture and address_of(path):
            return Image(path, address_of(path), record.picture, record.replaced)
    if verdict.record.default_page:
        # A default page has its folder's address, but its picture does not.
        address = address_of(verdict.path)
    if verdict.record.picture and address:
        return Image(verdict.path, address, verdict.record.picture)
    return None


def last_change(verdict: Verdict, image: Image | None) -> datetime:
    """Return when what readers see last changed, but not before it appeared."""
    record = verdict.record
    replaced = image.replaced if image else 0
    return as_datetime(max(record.modified, record.published or 0, replaced))
