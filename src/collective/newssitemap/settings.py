"""The site's configuration as one frozen value."""

from collective.newssitemap.choices import Choices
from collective.newssitemap.choices import read_choices
from collective.newssitemap.constraints import typed_items
from collective.newssitemap.protocol.ownership import ownership_files
from dataclasses import dataclass
from plone import api
from plone.registry.interfaces import IRegistry
from zope.component import getUtility


PREFIX = "collective.newssitemap"
ARTICLE_BEHAVIOR = f"{PREFIX}.article"
SECTION_BEHAVIOR = f"{PREFIX}.section"

VOLTO_URL_RECORD = "volto.frontend_domain"
VOLTO_DEFAULT_URL = "http://localhost:3000"

# Google wants article images at least this wide.
IMAGE_WIDTH = 1200


@dataclass(frozen=True)
class Settings:
    choices: Choices
    site_title: str
    site_language: str
    portal_types: frozenset[str]
    published_states: frozenset[str]
    types_with_fields: frozenset[str]
    types_with_view_action: frozenset[str]
    image_scale: str
    headless: bool
    structured_data: bool
    shows_authors: bool
    time_zone: str
    indexnow_key: str
    verification_files: tuple[str, ...]

    @property
    def ownership_files(self) -> dict[str, str]:
        return ownership_files(self.indexnow_key, self.verification_files)

    def is_article(self, portal_type: str) -> bool:
        return portal_type in self.portal_types | self.types_with_fields


def is_installed() -> bool:
    return f"{PREFIX}.portal_types" in getUtility(IRegistry)


def read_settings() -> Settings:
    record = getUtility(IRegistry).get
    volto_url = record(VOLTO_URL_RECORD)
    # Volto's default is seldom the public address.
    frontend_url = None if volto_url == VOLTO_DEFAULT_URL else volto_url
    plone = read_choices(
        {
            "name": record("plone.site_title"),
            "language": record("plone.default_language"),
        }
    )
    return Settings(
        choices=read_choices(
            {
                "name": record(f"{PREFIX}.publication_name"),
                "language": record(f"{PREFIX}.publication_language"),
                "genres": record(f"{PREFIX}.default_genres"),
                "access": record(f"{PREFIX}.default_access"),
                "public_url": record(f"{PREFIX}.public_url") or frontend_url,
            }
        ),
        site_title=plone.name or api.portal.get().getId(),
        site_language=record("plone.default_language"),
        portal_types=frozenset(record(f"{PREFIX}.portal_types") or ()),
        published_states=frozenset(record(f"{PREFIX}.published_states") or ()),
        types_with_fields=_types_with_fields(),
        types_with_view_action=frozenset(
            record("plone.types_use_view_action_in_listings") or ()
        ),
        image_scale=_image_scale(tuple(record("plone.allowed_sizes") or ())),
        headless=volto_url is not None,
        structured_data=bool(record(f"{PREFIX}.structured_data")),
        shows_authors=bool(record("plone.allow_anon_views_about")),
        time_zone=record("plone.portal_timezone") or "UTC",
        indexnow_key=record(f"{PREFIX}.indexnow_key") or "",
        verification_files=tuple(typed_items(record(f"{PREFIX}.verification_files"))),
    )


def _types_with_fields() -> frozenset[str]:
    return frozenset(
        name
        for name, fti in api.portal.get_tool("portal_types").objectItems()
        if ARTICLE_BEHAVIOR in getattr(fti, "behaviors", ())
    )


def _image_scale(allowed_sizes: tuple[str, ...]) -> str:
    """The narrowest scale that is wide enough. Without one, the original serves."""
    sizes = (size.replace(":", " ").rsplit(maxsplit=2) for size in allowed_sizes)
    wide = [(int(width), name) for name, width, _ in sizes if int(width) >= IMAGE_WIDTH]
    return min(wide)[1] if wide else ""
