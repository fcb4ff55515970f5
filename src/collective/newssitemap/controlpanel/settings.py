"""The site's configuration as one frozen value."""

from Acquisition import aq_base
from collective.newssitemap import tree
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.protocol.ownership import ownership_files
from collective.newssitemap.protocol.values import publication_name
from dataclasses import dataclass
from functools import lru_cache
from OFS.interfaces import IObjectManager
from plone import api
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import DexterityContent
from plone.namedfile.utils import getAllowedSizes
from plone.registry.interfaces import IRegistry
from typing import Any
from zope.component import getUtility
from zope.component.hooks import getSite


PREFIX = "collective.newssitemap"
PROFILE = f"{PREFIX}:default"
TYPES_SETTING = f"{PREFIX}.portal_types"
STATES_SETTING = f"{PREFIX}.published_states"
FOLDERS_SETTING = f"{PREFIX}.only_folders"

VOLTO_URL_SETTING = "volto.frontend_domain"
VOLTO_DEFAULT_URL = "http://localhost:3000"

# The box and the name of each of Plone's image scales, the narrowest first
Scales = tuple[tuple[tuple[int, int], str], ...]


@dataclass(frozen=True)
class Settings:
    """All of the registry that bears on a sitemap."""

    defaults: newsvalues.NewsValues
    site_path: str
    site_title: str
    site_language: str
    portal_types: frozenset[str]
    published_states: frozenset[str]
    only_folders: tuple[str, ...]  # Physical paths
    excluded_tags: frozenset[str]  # Case-folded
    links_redirect: bool
    scales: Scales
    headless: bool


def read_settings() -> Settings:
    """The settings of the active site."""
    record = getUtility(IRegistry).get
    portal = api.portal.get()
    site_path = "/".join(portal.getPhysicalPath())
    volto_url = record(VOLTO_URL_SETTING)
    # Volto's default is seldom the public address.
    frontend_url = None if volto_url == VOLTO_DEFAULT_URL else volto_url
    defaults = {
        "name": record(f"{PREFIX}.publication_name"),
        "language": record(f"{PREFIX}.publication_language"),
        "genres": record(f"{PREFIX}.default_genres"),
        "access": record(f"{PREFIX}.default_access"),
        "public_url": record(f"{PREFIX}.public_url") or frontend_url,
    }
    tags = newsvalues.tidy_tags(record(f"{PREFIX}.excluded_tags"))
    title = publication_name(record("plone.site_title") or "")
    return Settings(
        defaults=newsvalues.tidy_values(defaults),
        site_path=site_path,
        site_title=title or portal.getId(),
        site_language=record("plone.default_language") or "en",
        portal_types=frozenset(record(TYPES_SETTING) or ()),
        published_states=frozenset(record(STATES_SETTING) or ()),
        only_folders=tuple(
            site_path + p for p in newsvalues.folder_paths(record(FOLDERS_SETTING))
        ),
        excluded_tags=frozenset(tag.casefold() for tag in tags),
        links_redirect=volto_url is not None or bool(record("plone.redirect_links")),
        scales=_scales(tuple(record("plone.allowed_sizes") or ())),
        headless=volto_url is not None,
    )


def read_ownership_files() -> dict[str, str]:
    """The key file and the verification files, from name to content."""
    record = getUtility(IRegistry).get
    names = newsvalues.typed_items(record(f"{PREFIX}.verification_files"))
    return ownership_files(record(f"{PREFIX}.indexnow_key") or "", names)


def is_installed(context: object) -> bool:
    """Whether the site around an object has the add-on. No site need be active."""
    return TYPES_SETTING in _registry(context)


def needs_upgrade() -> bool:
    """Whether the site's data is older than this code."""
    setup = api.portal.get()["portal_setup"]
    return setup.getLastVersionForProfile(PROFILE) in (("1000",), ("1001",))


def is_article(item: DexterityContent) -> bool:
    """Whether an item is of a chosen type, has the Google News tab, or is excluded."""
    types = stored_list(item, TYPES_SETTING)
    return types is not None and (
        item.portal_type in types
        or IArticle(item, None) is not None
        or bool(tree.own_value(item, "news_exclude"))
    )


def stored_list(context: object, name: str) -> list[str] | None:
    """A setting of the site around an object. None if it lacks the add-on."""
    registry = _registry(context)
    # From the record, because the registry's cache can outlive a script's commits.
    return (registry.records[name].value or []) if name in registry else None


def site_of(record: Any) -> Any:
    """The site whose registry holds a record, or None. It need not be active."""
    registry, active = record.__parent__, getSite()
    root = (
        registry._p_jar.root()["Application"]
        if active is None
        else active.getPhysicalRoot()
    )
    folders = [root]
    for folder in folders:
        if not IPloneSiteRoot.providedBy(folder):
            folders += filter(IObjectManager.providedBy, folder.objectValues())
        elif aq_base(_registry(folder)) is aq_base(registry):
            return folder
    return None


def _registry(context: object) -> Any:
    portal = tree.site_around(context)
    return () if portal is None else portal._getOb("portal_registry", ())


@lru_cache(maxsize=16)
def _scales(_lines: tuple[str, ...]) -> Scales:
    """Plone reads the lines itself, and they are only the cache's key."""
    try:
        return tuple(sorted((box, n) for n, box in (getAllowedSizes() or {}).items()))
    except AttributeError:
        return ()  # With a line that Plone cannot read, it serves no scale at all.
