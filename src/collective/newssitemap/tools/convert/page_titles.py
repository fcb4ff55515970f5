"""An article's title, from its own page."""

from bs4 import BeautifulSoup
from collections.abc import Iterator
from collective.newssitemap.protocol import values
from collective.newssitemap.tools.web import MAX_PAGE_BYTES
from collective.newssitemap.tools.web import request
from collective.newssitemap.tools.web import RequestFailed
from urllib.parse import urlsplit

import re


def fetch_title(url: str, publication: str) -> str:
    """The headline. Raises RequestFailed rather than return another page's."""
    answer = request(url, limit=MAX_PAGE_BYTES)
    if answer.status != 200:
        raise RequestFailed(f"status {answer.status}")
    path = urlsplit(answer.url).path.strip("/")
    is_elsewhere = answer.redirected and path != urlsplit(url).path.strip("/")
    if is_elsewhere and (not path or re.search(r"(?i)(log|sign)[-_]?in", path)):
        raise RequestFailed(f"it redirects to {answer.url}")
    candidates = _titles(answer.html(), publication)
    if title := next((each for each in candidates if each and each != publication), ""):
        return title
    raise RequestFailed("the page has no title")


def _titles(page: BeautifulSoup, publication: str) -> Iterator[str]:
    def texts(selector: str) -> list[str]:
        return [values.text(each.get_text()) for each in page.select(selector)]

    # A window title often has the site's name added, and a heading may be the logo.
    suffix = re.compile(rf" [-–—|·] {re.escape(publication)}$")
    for meta in page.select("meta[property='og:title'][content]"):
        yield suffix.sub("", values.text(str(meta["content"])))
    yield from texts("h1.documentFirstHeading")
    window_title = "".join(texts("head > title")[:1])
    yield from (heading for heading in texts("h1") if window_title.startswith(heading))
    yield suffix.sub("", window_title)
    yield from texts("h1")
