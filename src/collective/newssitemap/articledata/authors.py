"""Which of an article's creators Google gets as its authors."""

from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.controlpanel.settings import VOLTO_URL_SETTING
from enum import Enum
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


class Omission(Enum):
    """Why a creator is no author."""

    LIKE_A_LOGIN = "like_a_login"
    NO_FULL_NAME = "no_full_name"
    PEOPLE_HIDDEN = "people_hidden"


class OmittedCreator(NamedTuple):
    """A creator as it is stored and as editors know it, and why it is no author."""

    creator: str
    name: str
    reason: Omission


def authors_of(item: DexterityContent) -> list[Author]:
    """Return the agencies among the creators, and the people whom the site names."""
    if not shows_people() and not _agencies():
        return []  # Looking users up takes a while.
    found = map(_look_up, item.listCreators())
    return [each for each in found if isinstance(each, Author)]


def omitted_creators(item: DexterityContent) -> list[OmittedCreator]:
    """Return the creators who are not among `authors_of`."""
    found = map(_look_up, dict.fromkeys(item.listCreators()))
    return [each for each in found if isinstance(each, OmittedCreator) and each.name]


def agency_name(text: str) -> str:
    """Return a name as the setting `agencies` spells it, or "" if it is not there."""
    wanted = newsvalues.as_text(text).casefold()
    for name in _agencies():
        if name.casefold() == wanted:
            return name
    return ""


def shows_people() -> bool:
    """Return whether the site shows visitors who wrote an item."""
    return bool(api.portal.get_registry_record("plone.allow_anon_views_about"))


def _agencies() -> list[str]:
    # The record is missing until the upgrade step has run.
    names = api.portal.get_registry_record(f"{PREFIX}.agencies", default=None)
    return newsvalues.items(names)


def _look_up(creator: str) -> Author | OmittedCreator:
    member = api.user.get(userid=creator)
    return _guest(creator) if member is None else _member(member)


def _guest(creator: str) -> Author | OmittedCreator:
    """Return the author for a creator who is no user, unless it looks like a login."""
    agency = agency_name(creator)
    if agency:
        return Author(agency, is_organization=True)
    name = newsvalues.as_text(creator)
    if _looks_like_a_login(creator):
        return OmittedCreator(creator, name, Omission.LIKE_A_LOGIN)
    if not shows_people():
        return OmittedCreator(creator, name, Omission.PEOPLE_HIDDEN)
    return Author(creator)


def _looks_like_a_login(creator: str) -> bool:
    if LOGIN_SIGNS.search(creator):
        return True
    # Some scripts, such as Japanese, have no spaces and no small letters.
    is_in_such_a_script = not creator.isascii() and not creator.islower()
    return " " not in creator.strip() and not is_in_such_a_script


def _member(member: Any) -> Author | OmittedCreator:
    """Return the author for a user. A person's login is never given as a name."""
    user_id = member.getId()
    full_name = (member.getProperty("fullname", "") or "").strip()
    agency = agency_name(full_name) or agency_name(user_id)
    if agency:
        return Author(full_name or agency, _page_of(member), is_organization=True)
    if not shows_people():
        return OmittedCreator(user_id, full_name or user_id, Omission.PEOPLE_HIDDEN)
    if full_name in ("", user_id, member.getUserName()):
        return OmittedCreator(user_id, user_id, Omission.NO_FULL_NAME)
    return Author(full_name, _page_of(member))


def _page_of(member: Any) -> str:
    """Return the user's home page, or else Plone's author page if visitors get one."""
    home_page = member.getProperty("home_page", "") or ""
    if home_page.startswith(("http://", "https://")):
        return home_page
    volto_url = api.portal.get_registry_record(VOLTO_URL_SETTING, default=None)
    if volto_url is not None or not shows_people():
        return ""
    return f"/author/{quote(member.getId(), safe='')}"
