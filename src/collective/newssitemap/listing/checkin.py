from collective.newssitemap.listing.dates import is_filled_in
from collective.newssitemap.listing.record import read_dates
from collective.newssitemap.settings import is_installed
from collective.newssitemap.settings import read_settings
from typing import Any


def keep_publishing_date_empty(event: Any) -> None:
    """Checking in a correction must not turn an old article into news.

    Submitting a working copy fills in its empty Publishing Date. Check-in brings
    that date to the article, but not the history which shows that nobody chose it.
    """
    copy, article = event.object, event.baseline
    if not is_installed() or not read_settings().is_article(article.portal_type):
        return
    if read_dates(article).effective is None and is_filled_in(read_dates(copy)):
        copy.setEffectiveDate(None)
