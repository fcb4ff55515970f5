"""In which scale Google gets a picture, and at which address.

Plone registers an address for each scale when it indexes an item. That address changes
with each upload, so that caches cannot keep a picture that was replaced.
"""

from Acquisition import aq_base
from collections.abc import Iterable
from collective.newssitemap import tree
from collective.newssitemap.articledata import formats
from functools import lru_cache
from functools import partial
from plone.dexterity.content import DexterityContent
from plone.namedfile.interfaces import IImage
from plone.namedfile.scaling import ImageScaling
from plone.namedfile.utils import getAllowedSizes
from plone.registry.interfaces import IRegistry
from plone.scale.scale import calculate_scaled_dimensions
from plone.scale.storage import IImageScaleStorage
from typing import Any
from typing import NamedTuple
from urllib.parse import quote
from zope.annotation.interfaces import IAnnotations
from zope.component import getMultiAdapter
from zope.component import getUtility


SCALES_SETTING = "plone.allowed_sizes"
# Discover shows a large card only for a picture that is at least this large.
WIDE_ENOUGH = 1200
ENOUGH_PIXELS = 300_000
# Plone's scales of any other format are JPEG or PNG.
FORMATS_THAT_GOOGLE_READS = {"avif", "bmp", "gif", "jpeg", "png", "webp"}
# The height of a scale that limits only the width
ANY_HEIGHT = 65536

Size = tuple[int, int]


class Picture(NamedTuple):
    """An image field of an item, and the scale of it that Google gets."""

    field: str
    width: int | None  # Of the original. An SVG may have no size.
    height: int | None
    scale_path: str  # Relative to the item's address
    scale_width: int | None
    scale_height: int | None

    @property
    def is_registered(self) -> bool:
        """Whether its address is one that changes with each upload."""
        return self.scale_path.startswith(f"/@@images/{self.field}-")


class Scale(NamedTuple):
    """One of Plone's image scales. The original is one without a name."""

    box: Size
    name: str = ""


def is_large(size: Size) -> bool:
    """Return whether Google Discover shows a large card for a picture of this size."""
    width, height = size
    return width >= WIDE_ENOUGH and width * height >= ENOUGH_PIXELS


def file_in(item: DexterityContent, field: str) -> Any:
    """Return the value of an image field, or None if the item has no such field."""
    # For any other name, Dexterity would search all schemas for a default.
    if tree.own_value(item, field) is None and not hasattr(type(aq_base(item)), field):
        return None
    return getattr(aq_base(item), field, None)


def read_picture(item: DexterityContent, field: str) -> Picture | None:
    """Return the picture in a field, if Plone can scale it. This writes nothing."""
    chosen = _choose(item, field)
    return None if chosen is None else chosen.picture()


def register_address(item: DexterityContent, fields: Iterable[str]) -> None:
    """Have Plone register the address of the first picture in the fields, if needed."""
    for field in fields:
        chosen = _choose(item, field)
        if chosen is not None:
            if chosen.registration() is None:
                chosen.register()
            return


def forget_scaled_files(item: DexterityContent) -> None:
    """Have Plone make each scale again at its next fetch. The addresses stay."""
    for registration in IAnnotations(item).get("plone.scale", {}).values():
        registration["data"] = None


class ChosenScale:
    """The scale that Google gets of one image field."""

    def __init__(self, item: DexterityContent, field: str, scale: Scale) -> None:
        self.item = item
        self.field = field
        self.scale = scale
        self.image = file_in(item, field)
        self.annotations = IAnnotations(item)
        # The part of the picture that an editor chose with plone.app.imagecropping
        crops = self.annotations.get("plone.app.imagecropping", {})
        self.crop = crops.get(f"{field}_{scale.name}")

        modified = partial(ImageScaling(item, None).modified, field)
        self.storage = getMultiAdapter((item, modified), IImageScaleStorage)
        # As in the catalog's `image_scales`. Only a scale with its name is cropped.
        self.parameters = {
            "fieldname": field,
            "width": scale.box[0],
            "height": scale.box[1],
            "mode": "scale",
            "scale": scale.name if self.crop else None,
        }

    def picture(self) -> Picture:
        """Return the picture, at the scale's name if no address is registered."""
        registration = self.registration()
        if registration is None:
            path = f"/@@images/{self.field}/{quote(self.scale.name)}".rstrip("/")
        else:
            path = f"/@@images/{registration['uid']}.{self._format(registration)}"
        if not formats.has_a_size(self.image):
            return Picture(self.field, None, None, path, None, None)
        return Picture(self.field, *_size_of(self.image), path, *self._expected_size())

    def registration(self) -> dict[str, Any] | None:
        """Return what Plone has stored for the scale's address."""
        # The storage itself would write if the item has no scales yet.
        registered = self.annotations.get("plone.scale", {})
        found = registered.get(self.storage.hash_key(**self.parameters))
        if found and self.crop and dict(found["key"]).get("scale") != self.scale.name:
            return None
        return found

    def register(self) -> None:
        """Have Plone store the scale's address."""
        if self.crop:
            # Only this replaces a registration of the whole picture.
            self.storage.generate_scale(**self.parameters)
        else:
            self.storage.pre_scale(**self.parameters)

    def _format(self, registration: dict[str, Any]) -> str:
        """Return the format of the bytes that Plone serves at the address."""
        if self.scale.box == _size_of(self.image):
            return formats.of_the_original(self.image)
        if registration.get("data") is not None:
            return formats.named_by(registration["mimetype"])
        return formats.of_a_scale(self.image, self.scale.box, bool(self.crop))

    def _expected_size(self) -> Size:
        width, height = self.scale.box
        if not self.crop:
            return _scaled(_size_of(self.image), self.scale)
        left, top, right, bottom = self.crop
        crop_width, crop_height = max(right - left, 1), max(bottom - top, 1)
        if not 0 < height < ANY_HEIGHT:
            height = round(width / crop_width * crop_height)
        has_the_scales_shape = width * crop_height == height * crop_width
        if has_the_scales_shape and crop_width < width:
            return crop_width, crop_height  # Only then does Plone not enlarge it.
        return calculate_scaled_dimensions(
            crop_width, crop_height, width, height, "contain"
        )


def _choose(item: DexterityContent, field: str) -> ChosenScale | None:
    image = file_in(item, field)
    if not IImage.providedBy(image) or not str(image.contentType).startswith("image/"):
        return None
    lines = tuple(getUtility(IRegistry).get(SCALES_SETTING) or ())
    scale = _best_scale(_size_of(image), formats.named_by(image.contentType), lines)
    return None if scale is None else ChosenScale(item, field, scale)


@lru_cache(maxsize=1024)
def _best_scale(size: Size, image_format: str, _lines: tuple[str, ...]) -> Scale | None:
    """Return the narrowest scale that comes out large enough, or else the original.

    Plone reads the lines of its setting itself. Here they are only the cache's key.
    """
    width, height = size
    if width <= 0 or height <= 0:
        return None  # Plone could not read the file, and so it cannot scale it.
    if image_format == "svg":
        return Scale(size)  # A scale of it would be no smaller.
    # Plone registers no scale that is wider than the original.
    scales = [scale for scale in _scales() if 0 < scale.box[0] <= width]
    for scale in scales:
        if is_large(_scaled(size, scale)):
            return scale
    if image_format in FORMATS_THAT_GOOGLE_READS:
        return Scale(size)
    # Asked for the original's own size, Plone would hand out the original.
    converted = [scale for scale in scales if scale.box != size]
    return max(converted, key=partial(_scaled, size), default=None)


def _scales() -> list[Scale]:
    """Return the image scales, narrowest first."""
    try:
        sizes = getAllowedSizes() or {}
    except AttributeError:
        return []  # With a line that Plone cannot read, it serves no scale at all.
    return sorted(Scale(box, name) for name, box in sizes.items())


@lru_cache(maxsize=1024)
def _scaled(size: Size, scale: Scale) -> Size:
    return calculate_scaled_dimensions(*size, *scale.box)


def _size_of(image: Any) -> Size:
    # `getImageSize` writes to the database each time that it fails to measure a file.
    return image._width, image._height
