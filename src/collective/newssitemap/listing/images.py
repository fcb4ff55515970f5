"""Which picture of an article Google gets, and in which scale."""

from collections.abc import Callable
from collective.newssitemap.catalog.record import Picture
from collective.newssitemap.catalog.record import Record
from collective.newssitemap.listing.addresses import Addresses
from collective.newssitemap.listing.verdict import Verdict
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote


# Discover shows a large card only for an image at least this wide.
WIDE_ENOUGH = 1200


class Image(NamedTuple):
    """A picture, and the path and address of the item that holds it."""

    path: str
    item_address: str
    picture: Picture

    def scale_path(self, allowed_sizes: tuple[str, ...]) -> str:
        """The address of the right scale, relative to the item's."""
        field, width, height = self.picture
        scale = _scale(width, height, allowed_sizes)
        return f"/@@images/{field}/{scale}".rstrip("/")


def choose_image(
    verdict: Verdict, address: str, find: Callable[[str], Image | None]
) -> Image | None:
    """The first linked image that `find` gives for a UID, or else the article's own."""
    for uid in verdict.record.linked_images:
        if image := find(uid):
            return image
    own = verdict.record.picture
    return Image(verdict.path, address, own) if own and address else None


def linked_image(
    path: str, record: Record | None, addresses: Addresses
) -> Image | None:
    """The picture of an Image that visitors can find, if they can also fetch it."""
    if record and record.picture and not record.view_denied:
        address = addresses.of(path)
        return Image(path, address, record.picture) if address else None
    return None


@lru_cache(maxsize=1024)
def _scale(width: int, height: int, allowed_sizes: tuple[str, ...]) -> str:
    """The narrowest scale that comes out wide enough. Without one, the original."""
    wanted = min(width, WIDE_ENOUGH)
    wide = []
    for size in allowed_sizes:
        name, *box = size.replace(":", " ").rsplit(maxsplit=2)
        box_width, box_height = map(int, box)
        # A box that is too low makes the picture narrower too. Zero is no limit.
        is_high_enough = not box_height or box_height * width >= wanted * height
        if box_width >= WIDE_ENOUGH and is_high_enough:
            wide.append((box_width, name.replace(" ", "_")))
    return quote(min(wide)[1]) if wide else ""
