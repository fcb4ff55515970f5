"""Which of an article's creators Google gets as its authors."""

from collective.newssitemap.controlpanel.settings import VOLTO_URL_SETTING
from plone import api
from plone.dexterity.content import DexterityContent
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
    """Return the creators who have a name, if the site shows authors to visitors."""
    if not api.portal.get_registry_record("plone.allow_anon_views_about"):
        return []
    return list(filter(None, map(_author, item.listCreators())))


def _author(creator: str) -> Author | None:
    """A login is no name, and it is nobody's business."""
    if (member := api.user.get(userid=creator)) is None:
        # A guest. Some scripts, such as Japanese, have no spaces and no small letters.
        is_name = " " in creator.strip() or not (creator.isascii() or creator.islower())
        return Author(creator) if is_name and not LOGIN_SIGNS.search(creator) else None
    name = (member.getProperty("fullname", "") or "").strip()
    if name in ("", member.getId(), member.getUserName()):
        return None
    home_page = member.getProperty("home_page", "") or ""
    if home_page.startswith(("http://", "https://")):
        return Author(name, home_page)
    # Volto has no page for an author.
    has_page = api.portal.get_registry_record(VOLTO_URL_SETTING, default=None) is None
    return Author(name, f"/author/{quote(member.getId(), safe='')}" if has_page else "")
