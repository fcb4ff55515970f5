"""What Google is told of an article."""

from collective.newssitemap.behaviors.newsvalues import NO_GENRE
from collective.newssitemap.behaviors.newsvalues import OPEN_ACCESS
from collective.newssitemap.catalog.times import as_datetime
from collective.newssitemap.listing.images import Image
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from datetime import datetime


def make_entry(verdict: Verdict, address: str, image: Image | None) -> Entry:
    """The article's entry in a sitemap."""
    return Entry(
        loc=address,
        lastmod=last_modified(verdict),
        news=make_news(verdict),
        image=image_address(verdict, image),
    )


def make_news(verdict: Verdict) -> News:
    """The news block. A draft, which has no date yet, gets that of its last edit."""
    record = verdict.record
    genres, access = verdict.value("genres")[0], verdict.value("access")[0]
    return News(
        name=verdict.value("name")[0],
        language=verdict.value("language")[0],
        publication_date=as_datetime(record.published or record.modified),
        title=record.title,
        access="" if access == OPEN_ACCESS else access,
        genres=tuple([genre for genre in genres if genre != NO_GENRE]),
        keywords=verdict.value("keywords")[0],
        stock_tickers=record.article.stock_tickers,
    )


def last_modified(verdict: Verdict) -> datetime:
    """Its last edit, but not before it appeared."""
    return as_datetime(max(verdict.record.modified, verdict.record.published or 0))


def image_address(verdict: Verdict, image: Image | None) -> str:
    """Where Google fetches the picture."""
    sizes = verdict.settings.allowed_sizes
    return image.item_address + image.scale_path(sizes) if image else ""
