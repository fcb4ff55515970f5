"""What an article's own page says."""

from bs4 import BeautifulSoup
from collections.abc import Iterator
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import points_to
from collective.newssitemap.tools.web import Answer
from collective.newssitemap.tools.web import MAX_PAGE_BYTES
from collective.newssitemap.tools.web import request
from collective.newssitemap.tools.web import RequestFailed

import re


ROBOTS = ("robots", "googlebot", "googlebot-news")
DIRECTIVES_WITH_VALUE = re.compile(r"max-|unavailable_after")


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
