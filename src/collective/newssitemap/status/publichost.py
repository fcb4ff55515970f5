"""Whether Google can reach a host, and the requests that Plone makes to its own."""

from cachetools import TTLCache
from collective.newssitemap import web
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.protocol.addresses import origin
from dataclasses import replace
from ipaddress import ip_address
from threading import Lock
from typing import NamedTuple
from urllib.parse import urlsplit

import re
import time


PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".intranet", ".lan", ".arpa")
LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Both hold for all requests of one view together.
MAX_REQUESTS = 8
DEADLINE_SECONDS = 4.5
PAUSE_SECONDS = 10 * 60
MAY_BE_CACHED = re.compile(r"(?i)max-?age=0*[1-9]")

TOO_SLOW = _("${url} did not come in time. Plone asks again after ten minutes.")
TOO_MANY = _("Plone did not ask for ${url}, because it has made too many requests.")
UNREACHABLE = _("Plone cannot reach ${url}: ${cause}")

# The addresses that did not come in time. A server with one thread cannot answer
# itself, and each view would wait in vain.
_slow: TTLCache[str, bool] = TTLCache(maxsize=100, ttl=PAUSE_SECONDS)
_lock = Lock()


class NoAnswer(Exception):
    """Plone could not look. The message says why, in the viewer's language."""


class Unreachable(NoAnswer):
    """The host is unknown, or the connection to it failed."""


class Fault(NamedTuple):
    """What is wrong with an answer. Only `text` is translated already."""

    title: str
    text: str
    remedy: str
    # The field of the add-on's settings that may mend it
    setting: str = ""


class PublicHost:
    """Asks one host, and no other. Make one per view, since it counts the requests."""

    def __init__(self, url: str) -> None:
        self.origin = origin(url)
        self.requests_left = MAX_REQUESTS
        self._seconds_left = DEADLINE_SECONDS
        self._failure: NoAnswer | None = None

    def has(self, url: str) -> bool:
        """Return whether an address lies on this host."""
        try:
            return origin(url) == self.origin
        except ValueError:
            return False

    def get(self, url: str, limit: int = web.MAX_PAGE_BYTES) -> web.Answer:
        """Return the start of a file. A redirect to another host is not followed."""
        answer = self._request(url, limit)
        for _redirect in range(web.MAX_REDIRECTS):
            if not self.has(answer.location):
                break
            answer = replace(self._request(answer.location, limit), redirected=True)
        return answer

    def _request(self, url: str, limit: int) -> web.Answer:
        """Make one request. After one without an answer, make no more."""
        if not self.has(url):
            raise ValueError(f"{url} is not on {self.origin}")
        if self._failure is not None:
            raise self._failure
        try:
            return self._request_within_limits(url, limit)
        except NoAnswer as failure:
            self._failure = failure
            raise

    def _request_within_limits(self, url: str, limit: int) -> web.Answer:
        file = url.partition("?")[0]
        with _lock:
            if file in _slow:
                raise NoAnswer(say(TOO_SLOW, url=url))
        if not self.requests_left:
            raise NoAnswer(say(TOO_MANY, url=url))
        self.requests_left -= 1
        start = time.monotonic()
        try:
            return web.request(
                url,
                limit=limit,
                deadline=self._seconds_left,
                truncate=True,
                allow_redirects=False,
            )
        except web.RequestFailed as error:
            if time.monotonic() - start < self._seconds_left:
                raise Unreachable(say(UNREACHABLE, url=url, cause=str(error))) from None
            with _lock:
                _slow[file] = True
            raise NoAnswer(say(TOO_SLOW, url=url)) from None
        finally:
            self._seconds_left -= time.monotonic() - start


def is_public(url: str) -> bool:
    """Return whether Google could reach a host of this name or number."""
    host = _host(url)
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(PRIVATE_DOMAINS)


def may_ask(url: str) -> bool:
    """Return whether Plone may ask a host. It does not ask in a private network."""
    return is_public(url) or _host(url) in LOOPBACK


def may_be_cached(answer: web.Answer) -> bool:
    """Return whether an answer may come from a proxy's cache."""
    if "Age" in answer.headers or "HIT" in answer.headers.get("X-Cache", ""):
        return True
    return bool(MAY_BE_CACHED.search(answer.headers.get("Cache-Control", "")))


def fresh_query() -> str:
    """Return a query that no cache has seen. Plone and Volto ignore it."""
    return f"?news-sitemap-check={time.time_ns()}"


def wrong_status(url: str, answer: web.Answer) -> str:
    """Return the sentence for an answer that is not the file itself."""
    if answer.location or answer.redirected:
        text = _("${url} redirects to ${target}")
        return say(text, url=url, target=answer.location or answer.url)
    text = _("${url} answers with the status ${status}.")
    return say(text, url=url, status=answer.status)


def _host(url: str) -> str:
    return (urlsplit(url).hostname or "").rstrip(".")
