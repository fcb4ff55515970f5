"""The rules for addresses."""

from collective.newssitemap.protocol.limits import MAX_ADDRESS_LENGTH
from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.protocol.values import text
from urllib.parse import quote
from urllib.parse import unquote
from urllib.parse import urljoin
from urllib.parse import urlsplit

import re


DEFAULT_PORTS = {"http": 80, "https": 443}
HOST = re.compile(r"[a-z0-9._-]+|\[[0-9a-f:.]+\]")
LONE_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")


def address(value: str) -> str:
    """Return an absolute, percent-encoded address. What is encoded already stays so."""
    try:
        parts = urlsplit(text(value))
        site = origin(text(value))
    except ValueError:
        raise InvalidValue("address", value, "a full http or https URL") from None
    tidy = site + _encode(parts.path)
    if parts.query:
        tidy += "?" + _encode(parts.query)
    if parts.fragment:
        tidy += "#" + _encode(parts.fragment)
    if len(tidy) > MAX_ADDRESS_LENGTH:
        raise InvalidValue("address", value, f"{MAX_ADDRESS_LENGTH} characters at most")
    return tidy


def base_address(value: str) -> str:
    """Return an address that paths can be appended to."""
    if "?" in value or "#" in value or " " in value.strip():
        raise InvalidValue("address", value, "a URL without spaces, ? or #")
    return address(value).rstrip("/")


def origin(url: str) -> str:
    """Return scheme, host and port in one spelling. Raise ValueError without them."""
    parts = urlsplit(url)
    host = (parts.hostname or "").encode("idna").decode()
    if ":" in host:
        host = f"[{host}]"
    if parts.scheme not in DEFAULT_PORTS or not HOST.fullmatch(host) or parts.username:
        raise ValueError(f"{url!r} is not a public web address")
    if parts.port in (None, DEFAULT_PORTS[parts.scheme]):
        return f"{parts.scheme}://{host}"
    return f"{parts.scheme}://{host}:{parts.port}"


def is_within(location: str, directory: str) -> bool:
    """Return whether a tidy address or a path is at or below a directory."""
    without_query = location.partition("?")[0]
    return f"{without_query}/".startswith(directory.rstrip("/") + "/")


def lies_below(link: str, directory: str) -> bool:
    """Return whether any text is a valid address at or below a directory."""
    try:
        return is_within(address(link), directory)
    except InvalidValue:
        return False


def directory_of(url: str) -> str:
    """Return the address without its last part."""
    return origin(url) + urlsplit(url).path.rpartition("/")[0]


def points_to(link: str, loc: str) -> bool:
    """Return whether a link on the page at `loc` names that same page."""
    try:
        target = address(urljoin(loc, link))
    except ValueError:
        return False
    return unquote(target).rstrip("/") == unquote(loc).rstrip("/")


def _encode(part: str) -> str:
    return quote(LONE_PERCENT.sub("%25", part), safe="%/:?@!$&'()*+,;=")
