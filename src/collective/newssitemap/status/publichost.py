"""Whether Google can reach a host, and what a Volto site's host really serves."""

from cachetools import cached
from cachetools import TTLCache
from collective.newssitemap.protocol.namespaces import SITEMAP
from collective.newssitemap.tools import web
from ipaddress import ip_address
from threading import Lock
from urllib.parse import urlsplit


PRIVATE_DOMAINS = (
    ".localhost",
    ".local",
    ".internal",
    ".intranet",
    ".lan",
    ".home.arpa",
)
DEADLINE_SECONDS = 4
# Enough for one visit to the status page, and short enough to see a remedy work
REMEMBERED_SECONDS = 10
# What Google reads of robots.txt
MAX_BYTES = 500 * 1024


def is_public(url: str) -> bool:
    """Whether the host's name or number is one that Google could reach."""
    host = _host(url)
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(PRIVATE_DOMAINS)


def serves_sitemap(url: str) -> bool:
    """Whether an address answers with a sitemap."""
    return f'xmlns="{SITEMAP}"'.encode() in (fetch(url) or b"")[:500]


@cached(TTLCache(maxsize=16, ttl=REMEMBERED_SECONDS), lock=Lock())
def fetch(url: str) -> bytes | None:
    """The start of a file on the site's own public host, or on this machine."""
    if not is_public(url) and _host(url) not in ("localhost", "127.0.0.1", "::1"):
        return None
    try:
        answer = web.request(
            url, limit=MAX_BYTES, deadline=DEADLINE_SECONDS, truncate=True
        )
    except web.RequestFailed:
        return None
    return answer.body if answer.status == 200 else None


def _host(url: str) -> str:
    return (urlsplit(url).hostname or "").rstrip(".")
