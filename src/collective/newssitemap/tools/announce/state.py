"""What a sitemap lists, what has been announced, and the difference."""

from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.addresses import directory_of
from collective.newssitemap.protocol.addresses import lies_below
from collective.newssitemap.protocol.limits import MAX_AGE
from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.tools.announce.indexnow import RunFailed
from collective.newssitemap.tools.files import write_atomically
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.date_formats import earliest
from collective.newssitemap.tools.reading.date_formats import read_date
from collective.newssitemap.tools.reading.sitemap import read
from collective.newssitemap.tools.reading.sitemap import Url
from collective.newssitemap.tools.web import request
from collective.newssitemap.tools.web import RequestFailed
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import json


VERSION = 1
# So that a difference between two clocks does not make aging out a withdrawal.
CLOCK_DRIFT = 60


class Article(NamedTuple):
    digest: str
    ages_out: float


class Copy(NamedTuple):
    """One file of the sitemap as it was last read, for when it answers 304."""

    etag: str
    pages: list[str]
    articles: dict[str, Article]


class State:
    def __init__(self, path: Path, sitemap_url: str) -> None:
        self.path = path
        self.sitemap_url = sitemap_url
        self.copies: dict[str, Copy] = {}
        self.announced: dict[str, Article] = {}
        self.listed: dict[str, Article] = {}
        if path.exists() and (content := path.read_bytes()):
            self._load(content)

    def changes(self, now: float) -> dict[str, str]:
        """Address to "new", "changed" or "withdrawn". Reads the sitemap."""
        self.listed = self._read_sitemap()
        if len(self.copies) > 1 and self.announced.keys() - self.listed.keys():
            # An article may have slipped to another page between two requests.
            self.listed |= self._read_sitemap()
        self.announced = {
            loc: article
            for loc, article in self.announced.items()
            if loc in self.listed or now < article.ages_out - CLOCK_DRIFT
        }
        return {
            loc: "changed" if loc in self.announced else "new"
            for loc, article in self.listed.items()
            if article != self.announced.get(loc)
        } | {loc: "withdrawn" for loc in self.announced if loc not in self.listed}

    def record(self, accepted: list[str]) -> None:
        for loc in accepted:
            if loc in self.listed:
                self.announced[loc] = self.listed[loc]
            else:
                del self.announced[loc]
        state = {
            "version": VERSION,
            "sitemap": self.sitemap_url,
            "announced": self.announced,
            "files": self.copies,
        }
        write_atomically(self.path, json.dumps(state).encode())

    def _load(self, content: bytes) -> None:
        try:
            state = json.loads(content)
            if (state["version"], state["sitemap"]) != (VERSION, self.sitemap_url):
                raise UnusableInput(
                    f"It is a state file of version {state['version']} for "
                    f"{state['sitemap']}. Give another --state."
                )
            self.announced = _articles(state["announced"])
            self.copies = {
                url: Copy(etag, pages, _articles(articles))
                for url, (etag, pages, articles) in state["files"].items()
            }
        except (ValueError, LookupError, TypeError, AttributeError):
            raise UnusableInput(
                "It is not a state file. Give another --state, or delete it to "
                "announce all listed articles again."
            ) from None

    def _read_sitemap(self) -> dict[str, Article]:
        top = self._read_file(self.sitemap_url)
        pages = {url: self._read_file(url) for url in top.pages}
        if any(page.pages for page in pages.values()):
            raise RunFailed(f"{self.sitemap_url} is an index of indexes.")
        self.copies = {self.sitemap_url: top, **pages}
        return {k: v for copy in self.copies.values() for k, v in copy.articles.items()}

    def _read_file(self, url: str) -> Copy:
        copy = self.copies.get(url)
        try:
            answer = request(
                url, headers={"If-None-Match": (copy and copy.etag) or None}
            )
            if copy and answer.status == 304:
                return copy
            if answer.status != 200:
                raise RequestFailed(f"status {answer.status}")
            file = read(answer.body)
        except (RequestFailed, UnusableInput) as error:
            raise RunFailed(f"{url}: {error}") from None

        folder = directory_of(self.sitemap_url)
        wanted = [each for each in file.urls if file.is_index or each.news]
        own = {address(u.loc): u for u in wanted if lies_below(u.loc, folder)}
        if wanted and not own:
            raise RunFailed(
                f"{url} lists {wanted[0].loc}, which is not below {folder}. "
                "Give the public sitemap's address, not a copy's."
            )
        etag = answer.headers.get("ETag", "")
        if file.is_index:
            return Copy(etag, list(own), {})
        return Copy(etag, [], {loc: _article(each) for loc, each in own.items()})


def _articles(stored: dict[str, tuple[str, float]]) -> dict[str, Article]:
    return {loc: Article(digest, float(time)) for loc, (digest, time) in stored.items()}


def _article(url: Url) -> Article:
    texts = json.dumps([(tag.name, tag.text) for tag in url.tags + url.news[0]])
    try:
        published = earliest(read_date(url.news_text("publication_date"))).timestamp()
    except InvalidValue:
        published = 0  # Without a date, its leaving cannot be told from aging out.
    return Article(
        sha256(texts.encode()).hexdigest()[:16], published + MAX_AGE.total_seconds()
    )
