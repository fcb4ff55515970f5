"""Which picture of an article Google gets."""

from collections.abc import Callable
from collections.abc import Iterable
from collective.newssitemap.articledata.pictures import Picture
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.store.record import ImageRecord
from typing import NamedTuple


class Image(NamedTuple):
    """A picture, and the item that holds it."""

    path: str
    item_address: str
    picture: Picture

    @property
    def url(self) -> str:
        """Where Google fetches it."""
        return self.item_address + self.picture.scale_path

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height that Google gets."""
        return self.picture.scale_width, self.picture.scale_height


def choose_image(
    verdict: Verdict,
    address: str,
    linked: Iterable[tuple[str, ImageRecord]],
    address_of: Callable[[str], str],
) -> Image | None:
    """Return the first linked Image that visitors can fetch, or the article's own."""
    for path, record in linked:
        if record.viewable and record.picture and address_of(path):
            return Image(path, address_of(path), record.picture)
    if verdict.record.default_page:
        # A default page has its folder's address, but its picture does not.
        address = address_of(verdict.path)
    if verdict.record.picture and address:
        return Image(verdict.path, address, verdict.record.picture)
    return None
