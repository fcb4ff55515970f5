"""What a picture's file really holds, and what Plone makes of it when it scales it.

Plone's own addresses end in the uploaded file's type, whatever they answer with.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextlib import suppress
from io import BytesIO
from lxml import etree
from plone.scale.scale import scaleImage
from typing import Any
from typing import BinaryIO
from ZODB.POSException import POSKeyError

import PIL.Image
import re
import struct


# What a file that is damaged, too large or missing from the blob storage raises
UNREADABLE = (
    EOFError,
    IndexError,
    OSError,
    PIL.Image.DecompressionBombError,
    POSKeyError,
    RuntimeError,
    struct.error,
    SyntaxError,
    ValueError,
)
PIXELS = re.compile(r"\s*[\d.]+(px)?\s*")


def named_by(content_type: object) -> str:
    """Return the format that a media type names, as the extension of an address."""
    return str(content_type).lower().removeprefix("image/").removesuffix("+xml")


def of_the_original(image: Any) -> str:
    """Return the format of the uploaded bytes."""
    with suppress(*UNREADABLE), _opened(image) as file:
        return _format_of(PIL.Image.open(file))
    return named_by(image.contentType)


def of_a_scale(image: Any, box: tuple[int, int], is_cropped: bool) -> str:
    """Return the format that a scale will have once Plone makes it."""
    with suppress(*UNREADABLE), _opened(image) as file:
        picture = PIL.Image.open(file)
        original = _format_of(picture)
        if original in ("png", "webp"):
            return original
        if original == "gif":
            # Cropping keeps only the first frame.
            is_animated = getattr(picture, "is_animated", False) and not is_cropped
            return "gif" if is_animated else "png"
        if picture.mode == "RGBA":
            # Only scaling it shows whether Plone keeps the transparency, in a PNG.
            _data, scaled, _size = scaleImage(file, *box, mode="scale")
            return scaled.lower()
    return "jpeg"


def has_a_size(image: Any) -> bool:
    """Return whether the width and the height that Plone has measured are pixels.

    Of an SVG, Plone takes a missing length for 1, and 100% for 100.
    """
    if named_by(image.contentType) != "svg":
        return True
    if min(image._width, image._height) <= 1:
        return False
    with suppress(*UNREADABLE), _opened(image) as file:
        _event, root = next(etree.iterparse(file, ["start"], resolve_entities=False))
        lengths = [root.get("width", ""), root.get("height", "")]
        # Without both lengths, Plone has measured the viewBox.
        return not all(lengths) or all(PIXELS.fullmatch(each) for each in lengths)
    return False


def _format_of(picture: PIL.Image.Image) -> str:
    name = str(picture.format).lower()
    return "jpeg" if name == "mpo" else name  # A camera's JPEG with a second frame


@contextmanager
def _opened(image: Any) -> Iterator[BinaryIO]:
    """Open the file, so that no more than its header need be read."""
    with image.open() if hasattr(image, "open") else BytesIO(image.data) as file:
        yield file
