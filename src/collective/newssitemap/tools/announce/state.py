"""What one run tells the next: the sitemap as it was read, and what was accepted."""

from collective.newssitemap import web
from collective.newssitemap.protocol import addresses
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.limits import MAX_AGE
from collective.newssitemap.tools.announce.indexnow import RunFailed
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading import date_formats
from collective.newssitemap.tools.reading import reader
from dataclasses import dataclass
from dataclasses import field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import json


VERSION = 2


class Revision(NamedTuple):
    """A digest of an entry, which shows a change, and the end of its 48 hours."""

    digest: str
    ages_out: float


class Copy(NamedTuple):
    """One file of the sitemap as it was last read, for when it answers 304."""

    etag: str
    pages: list[str]
    articles: dict[str, Revision]


@dataclass
class State:
    """What was accepted, the files as last read, and the end of a pause."""

    sitemap_url: str
    announced: dict[str, Revision] = field(default_factory=dict)
    copies: dict[str, Copy] = field(default_factory=dict)
    not_before: float = 0

    def to_bytes(self) -> bytes:
        """Return the content of the state file."""
        stored = {
            "version": VERSION,
            "sitemap": self.sitemap_url,
            "announced": self.announced,
            "files": self.copies,
            "not_before": self.not_before,
        }
        return json.dumps(stored).encode()

    def read_sitemap(self) -> dict[str, Revision]:
        """Renew the copies, and return the articles. Other hosts are not asked."""
        url = self.sitemap_url
        host = addresses.origin(url)
        top = _read_file(url, self.copies.get(url))
        own = [page for page in top.pages if addresses.lies_below(page, host)]
        pages = {page: _read_file(page, self.copies.get(page)) for page in own}
        if any(page.pages for page in pages.values()):
            raise RunFailed(f"{url} is an index of indexes.")
        self.copies = {url: top, **pages}
        copies = self.copies.values()
        return {loc: each for copy in copies for loc, each in copy.articles.items()}


def _read_file(url: str, copy: Copy | None) -> Copy:
    headers = {}
    if copy and copy.etag:
        headers["If-None-Match"] = copy.etag
    try:
        answer = web.request(url, headers=headers)
        if copy and answer.status == 304:
            return copy
        if answer.status != 200:
            raise web.RequestFailed(f"status {answer.status}")
        file = reader.read(answer.body)
    except (web.RequestFailed, UnusableInput) as error:
        raise RunFailed(f"{url}: {error}") from None

    wanted = {_tidy(each.loc): each for each in file.urls if file.is_index or each.news}
    host = addresses.origin(url)
    if wanted and not any(addresses.lies_below(loc, host) for loc in wanted):
        raise RunFailed(
            f"{url} lists {next(iter(wanted))}, which is not on {host}. "
            "Give the public sitemap's address, not a copy's."
        )
    etag = answer.headers.get("ETag", "")
    if file.is_index:
        return Copy(etag, list(wanted), {})
    return Copy(etag, [], {loc: _revision(each) for loc, each in wanted.items()})


def _tidy(loc: str) -> str:
    """Return the tidy address, or the text as it is if it is no valid address."""
    try:
        return addresses.address(loc)
    except values.InvalidValue:
        return loc


def _revision(url: reader.Url) -> Revision:
    texts = json.dumps([(tag.name, tag.text) for tag in url.tags + url.news[0]])
    try:
        published = date_formats.timestamp(url.news_text("publication_date"))
    except values.InvalidValue:
        published = 0  # Without a date, its leaving cannot be told from aging out.
    digest = sha256(texts.encode()).hexdigest()[:16]
    return Revision(digest, published + MAX_AGE.total_seconds())


def load_state(path: Path, sitemap_url: str) -> State:
    """Return the stored state, or an empty one. Another sitemap's file is refused."""
    state = State(sitemap_url)
    content = path.read_bytes() if path.exists() else b""
    if not content:
        return state
    try:
        stored = json.loads(content)
        if stored["version"] not in (1, VERSION) or stored["sitemap"] != sitemap_url:
            raise UnusableInput(
                f"It is a state file of version {stored['version']} for "
                f"{stored['sitemap']}. Give another --state."
            )
        state.announced = _revisions(stored["announced"])
        # The copies of version 1 lack the articles outside the sitemap's directory.
        if stored["version"] == VERSION:
            state.not_before = float(stored["not_before"])
            state.copies = {
                url: Copy(str(etag), [*map(str, pages)], _revisions(articles))
                for url, (etag, pages, articles) in stored["files"].items()
            }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnusableInput(
            "It is not a state file. Give another --state, or delete it to "
            "announce all listed articles again."
        ) from None
    return state


def _revisions(stored: dict[str, tuple[str, float]]) -> dict[str, Revision]:
    return {loc: Revision(digest, float(end)) for loc, (digest, end) in stored.items()}
