"""Which of an article's creators Google gets as its authors."""

from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.controlpanel.settings import VOLTO_URL_SETTING
from plone import api
from plone.dexterity.content import DexterityContent
from typing import Any
from typing import NamedTuple
from urllib.parse import quote

import re


LOGIN_SIGNS = re.compile(r"[@=_\\]")


class Author(NamedTuple):
    """A person or an agency. A `url` with a leading slash starts at the site's root."""

    name: str
    url: str = ""
    is_organization: bool = False


def authors_of(item: DexterityContent) -> list[Author]:
    """Return the agencies among the creators, and the people whom the site names."""
    if not _shows_people() and not _agencies():
        return []  # Looking users up takes a while.
    authors = []
    for creator in item.listCreators():
        member = api.user.get(userid=creator)
        author = _guest(creator) if member is None else _member(member)
        if author is not None and (author.is_organization or _shows_people()):
            authors.append(author)
    return authors


def agency_name(text: str) -> str:
    """Return a name as the setting `agencies` spells it, or "" if it is not there."""
    wanted = newsvalues.as_text(text).casefold()
    for name in _agencies():
        if name.casefold() == wanted:
            return name
    return ""


def _agencies() -> list[str]:
    # The record is missing until the upgrade step has run.
    names = api.portal.get_registry_record(f"{PREFIX}.agencies", default=None)
    return newsvalues.items(names)


def _guest(creator: str) -> Author | None:
    """Return the author for a creator who is no user, unless it looks like a login."""
    agency = agency_name(creator)
    if agency:
        return Author(agency, is_organization=True)
    if LOGIN_SIGNS.search(creator):
        return None
    # Some scripts, such as Japanese, have no spaces and no small letters.
    is_in_such_a_script = not creator.isascii() and not creator.islower()
    if " " in creator.strip() or is_in_such_a_script:
        return Author(creator)
    return None


def _member(member: Any) -> Author | None:
    """Return the author for a user. A person's login is never given as a name."""
    full_name = (member.getProperty("fullname", "") or "").strip()
    agency = agency_name(full_name) or agency_name(member.getId())
    if agency:
        return Author(full_name or agency, _page_of(member), is_organization=True)
    if full_name in ("", member.getId(), member.getUserName()):
        return None
    return Author(full_name, _page_of(member))


def _page_of(member: Any) -> str:
    """Return the user's home page, or else Plone's author page if visitors get one."""
    home_page = member.getProperty("home_page", "") or ""
    if home_page.startswith(("http://", "https://")):
        return home_page
    volto_url = api.portal.get_registry_record(VOLTO_URL_SETTING, default=None)
    if volto_url is not None or not _shows_people():
        return ""
    return f"/author/{quote(member.getId(), safe='')}"


def _shows_people() -> bool:
    """Return whether the site shows visitors who wrote an item."""
    return bool(api.portal.get_registry_record("plone.allow_anon_views_about"))
