"""Which picture of an article Google gets, and in which scale."""

from collections.abc import Callable
from collections.abc import Iterable
from collective.newssitemap.controlpanel.settings import Scales
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.store.record import ImageRecord
from collective.newssitemap.store.record import Picture
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote


# Discover shows a large card only for an image at least this large.
WIDE_ENOUGH = 1200
ENOUGH_PIXELS = 300_000


class Image(NamedTuple):
    """A picture in the scale that Google gets, and the item that holds it."""

    path: str
    item_address: str
    picture: Picture
    scale_path: str  # Relative to the item's address
    size: tuple[int, int]  # Of that scale

    @property
    def url(self) -> str:
        """Where Google fetches it."""
        return self.item_address + self.scale_path


def choose_image(
    verdict: Verdict,
    address: str,
    linked: Iterable[tuple[str, ImageRecord]],
    address_of: Callable[[str], str],
) -> Image | None:
    """The first linked Image that visitors can fetch, or else the article's own."""
    own, scales = verdict.record, verdict.settings.scales
    for path, record in linked:
        if record.viewable and record.picture and (url := address_of(path)):
            return Image(path, url, record.picture, *_scale(record.picture, scales))
    # A default page has its folder's address, but its picture does not.
    url = address_of(verdict.path) if own.default_page else address
    if own.picture and url:
        return Image(verdict.path, url, own.picture, *_scale(own.picture, scales))
    return None


@lru_cache(maxsize=1024)
def _scale(picture: Picture, scales: Scales) -> tuple[str, tuple[int, int]]:
    """The narrowest scale that comes out large enough. Without one, the original."""
    field, width, height = picture
    for (box_width, box_height), name in scales:
        # A box that is too low makes the picture narrower too. Zero is no limit.
        factor = min(1, box_width / width, (box_height or height) / height)
        size = round(width * factor), round(height * factor)
        is_large = size[0] >= WIDE_ENOUGH and size[0] * size[1] >= ENOUGH_PIXELS
        if box_width >= WIDE_ENOUGH and (is_large or factor == 1):
            return f"/@@images/{field}/{quote(name)}", size
    return f"/@@images/{field}", (width, height)
