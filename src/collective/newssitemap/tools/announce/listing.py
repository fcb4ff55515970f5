"""What a sitemap and its pages list now."""

from collections.abc import Mapping
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.addresses import lies_below
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.protocol.limits import MAX_AGE
from collective.newssitemap.tools.announce.indexnow import RunFailed
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.date_formats import earliest
from collective.newssitemap.tools.reading.date_formats import read_date
from collective.newssitemap.tools.reading.model import Url
from collective.newssitemap.tools.reading.sitemap import read
from collective.newssitemap.tools.web import request
from collective.newssitemap.tools.web import RequestFailed
from hashlib import sha256
from typing import NamedTuple

import json


class Article(NamedTuple):
    """A digest of an entry, which shows a change, and the end of its 48 hours."""

    digest: str
    ages_out: float


class Copy(NamedTuple):
    """One file of the sitemap as it was last read, for when it answers 304."""

    etag: str
    pages: list[str]
    articles: dict[str, Article]


def read_files(sitemap_url: str, copies: Mapping[str, Copy]) -> dict[str, Copy]:
    """The sitemap, and those of its pages that are on its own host."""
    top = _read_file(sitemap_url, copies.get(sitemap_url))
    own = [url for url in top.pages if lies_below(url, origin(sitemap_url))]
    pages = {url: _read_file(url, copies.get(url)) for url in own}
    if any(page.pages for page in pages.values()):
        raise RunFailed(f"{sitemap_url} is an index of indexes.")
    return {sitemap_url: top, **pages}


def _read_file(url: str, copy: Copy | None) -> Copy:
    try:
        answer = request(url, headers={"If-None-Match": (copy and copy.etag) or None})
        if copy and answer.status == 304:
            return copy
        if answer.status != 200:
            raise RequestFailed(f"status {answer.status}")
        file = read(answer.body)
    except (RequestFailed, UnusableInput) as error:
        raise RunFailed(f"{url}: {error}") from None

    wanted = {_tidy(each.loc): each for each in file.urls if file.is_index or each.news}
    if wanted and not any(lies_below(loc, origin(url)) for loc in wanted):
        raise RunFailed(
            f"{url} lists {next(iter(wanted))}, which is not on {origin(url)}. "
            "Give the public sitemap's address, not a copy's."
        )
    etag = answer.headers.get("ETag", "")
    if file.is_index:
        return Copy(etag, list(wanted), {})
    return Copy(etag, [], {loc: _article(each) for loc, each in wanted.items()})


def _tidy(loc: str) -> str:
    return "".join(values.sift(address, [loc])[0]) or loc


def _article(url: Url) -> Article:
    texts = json.dumps([(tag.name, tag.text) for tag in url.tags + url.news[0]])
    try:
        published = earliest(read_date(url.news_text("publication_date"))).timestamp()
    except values.InvalidValue:
        published = 0  # Without a date, its leaving cannot be told from aging out.
    return Article(
        sha256(texts.encode()).hexdigest()[:16], published + MAX_AGE.total_seconds()
    )
