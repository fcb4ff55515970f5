"""What an article's own page says."""

from bs4 import BeautifulSoup
from collections.abc import Iterator
from collective.newssitemap.cli.web import Answer
from collective.newssitemap.cli.web import MAX_PAGE_BYTES
from collective.newssitemap.cli.web import request
from collective.newssitemap.cli.web import RequestFailed
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import points_to
from urllib.parse import urlsplit

import re


ROBOTS = ("robots", "googlebot", "googlebot-news")
DIRECTIVES_WITH_VALUE = re.compile(r"max-|unavailable_after")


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


def page_problems(url: str) -> Iterator[tuple[str, str]]:
    """The code and the message of each finding."""
    try:
        answer = request(url, limit=MAX_PAGE_BYTES, allow_redirects=False)
    except RequestFailed as error:
        yield "status", f"The page cannot be fetched: {error}"
        return
    if answer.status != 200:
        yield "status", f"The page answers with status {answer.status}"
        return
    page = answer.html()
    if {"noindex", "none"}.intersection(_directives(answer, page)):
        yield "noindex", "The page says noindex"
    for link in page.select("link[rel~=canonical i][href]"):
        if not points_to(str(link["href"]), url):
            yield "canonical", f"The page's canonical address is {link['href']}"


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


def _directives(answer: Answer, page: BeautifulSoup) -> Iterator[str]:
    for meta in page.select("meta[name][content]"):
        if str(meta["name"]).lower() in ROBOTS:
            yield from values.split(str(meta["content"]).lower())
    robot = "robots"
    for part in values.split(answer.headers.get("X-Robots-Tag", "").lower()):
        if ":" in part and not DIRECTIVES_WITH_VALUE.match(part):
            robot, part = (each.strip() for each in part.split(":", 1))
        if robot in ROBOTS:
            yield part
