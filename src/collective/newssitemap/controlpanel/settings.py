"""The site's configuration as one frozen value."""

from Acquisition import aq_base
from collections.abc import Iterator
from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.protocol.ownership import ownership_files
from collective.newssitemap.protocol.values import publication_name
from dataclasses import dataclass
from OFS.interfaces import IObjectManager
from plone import api
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import DexterityContent
from plone.registry.interfaces import IRecordModifiedEvent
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
    headless: bool


def read_settings() -> Settings:
    """Return the settings of the active site."""
    record = getUtility(IRegistry).get
    portal = api.portal.get()
    site_path = "/".join(portal.getPhysicalPath())
    volto_url = record(VOLTO_URL_SETTING)
    headless = volto_url is not None
    public_url = record(f"{PREFIX}.public_url")
    # Volto's default is seldom the public address.
    if not public_url and volto_url != VOLTO_DEFAULT_URL:
        public_url = volto_url
    defaults = {
        "name": record(f"{PREFIX}.publication_name"),
        "language": record(f"{PREFIX}.publication_language"),
        "genres": record(f"{PREFIX}.default_genres"),
        "access": record(f"{PREFIX}.default_access"),
        "public_url": public_url,
    }
    tags = newsvalues.tidy_tags(record(f"{PREFIX}.excluded_tags"))
    folders = newsvalues.folder_paths(record(FOLDERS_SETTING))
    title = publication_name(record("plone.site_title") or "")
    return Settings(
        defaults=newsvalues.tidy_values(defaults),
        site_path=site_path,
        site_title=title or portal.getId(),
        site_language=record("plone.default_language") or "en",
        portal_types=frozenset(record(TYPES_SETTING) or ()),
        published_states=frozenset(record(STATES_SETTING) or ()),
        only_folders=tuple(site_path + path for path in folders),
        excluded_tags=frozenset(tag.casefold() for tag in tags),
        links_redirect=headless or bool(record("plone.redirect_links")),
        headless=headless,
    )


def read_ownership_files() -> dict[str, str]:
    """Return the key file and the verification files, from name to content."""
    record = getUtility(IRegistry).get
    names = newsvalues.typed_items(record(f"{PREFIX}.verification_files"))
    return ownership_files(record(f"{PREFIX}.indexnow_key") or "", names)


def is_installed(context: object) -> bool:
    """Return whether the site around an object has the add-on, active or not."""
    registry = _registry(context)
    return registry is not None and TYPES_SETTING in registry.records


def needs_upgrade() -> bool:
    """Return whether the site's data is older than this code."""
    setup = api.portal.get()["portal_setup"]
    return bool(setup.hasPendingUpgrades(PROFILE))


def is_article(item: DexterityContent) -> bool:
    """Return whether an item is of a chosen type, has our behavior, or is excluded."""
    chosen_types = stored_list(item, TYPES_SETTING)
    if chosen_types is None:
        return False
    return (
        item.portal_type in chosen_types
        or IArticle(item, None) is not None
        or bool(tree.own_value(item, "news_exclude"))
    )


def stored_list(context: object, name: str) -> list[str] | None:
    """Return a setting of the site around an object, or None if it lacks the add-on."""
    registry = _registry(context)
    # From the record, because the registry's cache can outlive a script's commits.
    if registry is None or name not in registry.records:
        return None
    return registry.records[name].value or []


def is_changed(event: IRecordModifiedEvent) -> bool:
    """Return whether a registry record got another value. All empty values are one."""
    new = event.newValue or None
    if (event.oldValue or None) != new:
        return True
    registry = event.record.__parent__
    if not isinstance(event.newValue, list) or database.is_new(registry):
        return False
    # A script may have changed the old list in place, before it set the new one.
    with database.as_committed(registry) as committed:
        return (committed.get(event.record.__name__) or None) != new


def site_of(record: Any) -> Any:
    """Return the site that holds a registry record, or None if it lacks the add-on."""
    registry = aq_base(record.__parent__)
    if TYPES_SETTING not in registry:
        return None
    active_site = tree.site_around(getSite())
    if aq_base(_registry(active_site)) is registry:
        return active_site
    # A script can change the registry of a site that it has not made active.
    if active_site is None:
        root = registry._p_jar.root()["Application"]
    else:
        root = active_site.getPhysicalRoot()
    for portal in _sites_in(root):
        if aq_base(_registry(portal)) is registry:
            return portal
    return None


def _sites_in(folder: Any) -> Iterator[Any]:
    """Yield the Plone sites in a Zope folder, also those in its subfolders."""
    for child in folder.objectValues():
        if IPloneSiteRoot.providedBy(child):
            yield child
        elif IObjectManager.providedBy(child):
            yield from _sites_in(child)


def _registry(context: object) -> Any:
    """Return the registry of the site around an object, if there is one."""
    portal = tree.site_around(context)
    if portal is None:
        return None
    return portal._getOb("portal_registry", None)
