"""Field constraints, which the forms and the REST API both apply."""

from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Sequence
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.behaviors.refusal import Refused
from collective.newssitemap.i18n import _
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import base_address
from collective.newssitemap.protocol.ownership import INDEXNOW_KEY
from collective.newssitemap.protocol.ownership import VERIFICATION_FILE
from collective.newssitemap.tree import item_below
from plone import api
from Products.CMFCore.interfaces import IFolderish
from urllib.parse import urlsplit
from zope.i18nmessageid import Message

import re


CLASS_SELECTOR = re.compile(r"(\.-?(?!\d)\w[\w-]*)+")


def valid_genres(genres: Sequence[str]) -> bool:
    """Refuse the genre "none" together with another one."""
    others = [genre for genre in genres if genre != newsvalues.NO_GENRE]
    if others and newsvalues.NO_GENRE in genres:
        raise Refused(_("“None” cannot be combined with ${value}."), ", ".join(others))
    return True


def valid_tickers(lines: Sequence[str]) -> bool:
    """Refuse more than five tickers, and any that Google's schema does not allow."""
    _tickers, errors = values.tickers(newsvalues.typed_items(lines))
    if not errors:
        return True
    if isinstance(errors[0], values.TooManyTickers):
        message = _("Google reads five stock tickers at most. Too many: ${value}")
        raise Refused(message, ", ".join(str(error.value) for error in errors))
    message = _(
        "“${value}” is not a stock ticker. Write EXCHANGE:SYMBOL, "
        "in letters and digits only, such as NASDAQ:AMAT."
    )
    raise Refused(message, str(errors[0].value))


def valid_public_url(url: str) -> bool:
    """Refuse what is not the address of a home page, such as a slip in pasting it."""
    if not url:
        return True
    message = _("“${value}” is not an address such as https://www.example.org.")
    try:
        parts = urlsplit(base_address(url))
    except values.InvalidValue:
        raise Refused(message, url) from None
    is_pasted_twice = "//" in parts.path or parts.hostname in ("http", "https")
    if is_pasted_twice:
        raise Refused(message, url)
    if parts.path.lower().endswith((".xml", ".xml.gz", "/robots.txt")):
        message = _("“${value}” is not a home page. Leave out the name of the file.")
        raise Refused(message, url)
    return True


def valid_folders(lines: Sequence[str]) -> bool:
    """Refuse a folder that does not exist. A typing error would empty the sitemap."""
    for path in newsvalues.folder_paths(lines):
        if not is_folder(path):
            message = _("“${value}” is not a folder of this site, such as /press.")
            raise Refused(message, path)
    return True


def is_folder(path: str) -> bool:
    """Return whether the site has a folder at exactly this path."""
    return IFolderish.providedBy(item_below(api.portal.get(), path))


def valid_tags(lines: Sequence[str]) -> bool:
    """Refuse several Tags in one entry, which would exclude nothing."""
    message = _("“${value}” is not a Tag of this site. Press Enter after each Tag.")
    return _one_name_each(lines, _is_tag, message)


def valid_agencies(lines: Sequence[str]) -> bool:
    """Refuse several agencies in one entry, which would match no creator."""
    message = _(
        "“${value}” is not a creator on this site. Press Enter after each name."
    )
    return _one_name_each(lines, is_creator, message)


def names_in(entry: str, is_known: Callable[[str], bool]) -> list[str]:
    """Return the names in an entry. A name that the site knows may have a comma."""
    parts = values.split(entry.replace(";", ","))
    if len(parts) > 1 and not is_known(entry):
        return parts
    return [entry]


def is_creator(name: str) -> bool:
    """Return whether a user or any creator of an item has exactly this name."""
    users = api.portal.get_tool("acl_users").searchUsers(fullname=name)
    if _is_among(name, (user.get("title") for user in users)):
        return True
    # The index has only the first creator of each item.
    brains = api.portal.get_tool("portal_catalog").getAllBrains()
    return any(_is_among(name, brain.listCreators or ()) for brain in brains)


def _is_tag(name: str) -> bool:
    tags = api.portal.get_tool("portal_catalog").uniqueValuesFor("Subject")
    return _is_among(name, tags)


def _is_among(name: str, names: Iterable[object]) -> bool:
    return any(newsvalues.as_text(each).casefold() == name.casefold() for each in names)


def _one_name_each(
    lines: Sequence[str], is_known: Callable[[str], bool], message: Message
) -> bool:
    for entry in newsvalues.items(lines):
        if len(names_in(entry, is_known)) > 1:
            raise Refused(message, entry)
    return True


def valid_paywall_selector(selector: str) -> bool:
    """Refuse all but class selectors, because Google accepts no others."""
    if selector and not CLASS_SELECTOR.fullmatch(selector.strip()):
        message = _(
            "“${value}” is not a CSS class with its dot, such as .members-only."
        )
        raise Refused(message, selector)
    return True


def valid_indexnow_key(key: str) -> bool:
    """Refuse a key that IndexNow would not accept."""
    if key and not INDEXNOW_KEY.fullmatch(key):
        message = _("“${value}” is not a key: use 8 to 128 letters, digits or dashes.")
        raise Refused(message, key)
    return True


def valid_verification_files(lines: Sequence[str]) -> bool:
    """Refuse all but Search Console's names, so that none can hide other content."""
    for name in newsvalues.typed_items(lines):
        if not VERIFICATION_FILE.fullmatch(name):
            message = _("“${value}” is not a name such as google0123456789abcdef.html.")
            raise Refused(message, name)
    return True
