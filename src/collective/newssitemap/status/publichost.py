"""Whether Google can reach a host, and what the public host really serves."""

from collective.newssitemap import web
from collective.newssitemap.protocol.crawling import MAX_ROBOTS_BYTES
from ipaddress import ip_address
from urllib.parse import urlsplit


PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".intranet", ".lan", ".arpa")
LOOPBACK = ("localhost", "127.0.0.1", "::1")
DEADLINE_SECONDS = 4


def is_public(url: str) -> bool:
    """Return whether Google could reach a host of this name or number."""
    host = _host(url)
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(PRIVATE_DOMAINS)


def fetch(url: str) -> bytes | None:
    """Return the start of a file, or empty bytes if the host does not serve it.

    Return None if Plone cannot tell. It does not ask in a private network, and
    in a container `localhost` is not the machine that the administrator means.
    """
    if not is_public(url) and _host(url) not in LOOPBACK:
        return None
    try:
        answer = web.request(
            url, limit=MAX_ROBOTS_BYTES, deadline=DEADLINE_SECONDS, truncate=True
        )
    except web.RequestFailed:
        if is_public(url):
            return b""
        return None
    if answer.status != 200:
        return b""
    return answer.body


def _host(url: str) -> str:
    return (urlsplit(url).hostname or "").rstrip(".")
