"""What would make an article do better with Google, beyond being listed."""

from collections.abc import Iterator
from collective.newssitemap.dates import tracking
from collective.newssitemap.errors import log_errors
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.install import robots
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.images import ENOUGH_PIXELS
from collective.newssitemap.listing.images import WIDE_ENOUGH
from collective.newssitemap.listing.markup import news_article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.protocol import crawling
from collective.newssitemap.status import reasons
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import Note
from collective.newssitemap.status.links import Repair
from collective.newssitemap.times import seconds
from DateTime import DateTime
from functools import partial
from plone import api
from plone.app.dexterity.behaviors.metadata import IPublication
from plone.locking.interfaces import ILockable
from zope import lifecycleevent


BYLINE_SETTING = "plone.display_publication_date_in_byline"
IMAGE_FIELDS = "preview_image_link,image"


def advise(article: Article, clock: Clock, links: Links) -> Iterator[Note]:
    """The notes that apply to an article."""
    item, record = article.item, article.verdict.record
    if record.failed:
        return
    for code, message in _blocked_by_robots_txt(article):
        ask = reasons.ASK_AN_ADMINISTRATOR
        yield reasons.with_remedy(code, say(message), links.robots_txt(), ask)
    if message := _about_the_image(article):
        code = "small_image" if article.image else "no_image"
        is_own = article.image and article.image.path == article.verdict.path
        field = record.picture.field if is_own and record.picture else IMAGE_FIELDS
        yield Note(code, message, links.edit(item, field))
    if message := _about_the_date(article, clock):
        link = links.edit(item, "effective")
        repairs = tuple(_date_repairs(article)) if link else ()
        yield Note("date_differs", message, link, repairs)
    if invalid := record.article.invalid:
        message = say(_("Left out as invalid: ${values}"), values=", ".join(invalid))
        yield Note("invalid", message, links.edit(item, "news_exclude"))
    if not _has_markup(article):
        message = _(
            "Its page has no structured data, because this site's own code failed. "
            "A developer finds the error in the server's log."
        )
        yield Note("markup_error", say(message))


def _blocked_by_robots_txt(article: Article) -> Iterator[tuple[str, str]]:
    rules = crawling.Robots(robots.as_served(article.addresses.root_url))
    if article.address and rules.blocked_crawlers(article.address):
        yield "robots_blocked", _("robots.txt does not let Google fetch this article.")
    image = article.image
    if image and rules.blocked_crawlers(image.url, crawling.IMAGE_CRAWLERS):
        yield "image_blocked", _("robots.txt does not let Google fetch its picture.")


def _about_the_image(article: Article) -> str:
    width, height = article.image.size if article.image else (0, 0)
    if width >= WIDE_ENOUGH and width * height >= ENOUGH_PIXELS:
        return ""
    found = _("Google gets its picture with ${width} × ${height} pixels.")
    if article.image is None:
        found = _("It has no picture that Google can fetch.")
    wanted = _(
        "Google Discover shows a large card only for a picture that is at least "
        "1,200 pixels wide and has at least 300,000 pixels in all."
    )
    return f"{say(found, width=width, height=height)} {say(wanted)}"


def _about_the_date(article: Article, clock: Clock) -> str:
    """Pages show the day of the Publishing Date. Without one, that of the last edit."""
    record = article.verdict.record
    shown = record.effective
    if shown is None and api.portal.get_registry_record(BYLINE_SETTING, default=False):
        shown = seconds(article.item.modified)
    if shown is None or record.published is None:
        return ""
    days = {"shown": clock.day(shown), "published": clock.day(record.published)}
    message = _(
        "The date for readers is ${shown}, but Google gets ${published}. Google wants "
        "them to agree."
    )
    return say(message, **days) if days["shown"] != days["published"] else ""


def _date_repairs(article: Article) -> Iterator[Repair]:
    item, record = article.item, article.verdict.record

    def show_google_date() -> None:
        item.setEffectiveDate(DateTime(record.published))
        lifecycleevent.modified(
            item, lifecycleevent.Attributes(IPublication, "effective")
        )

    # Whoever has the form open would put the old date back.
    if (lock := ILockable(item, None)) and not lock.can_safely_unlock():
        return
    yield Repair(
        "show_google_date", say(_("Show readers Google's date")), show_google_date
    )
    # Google's date moves only while visitors can find the article.
    is_hidden = {Reason.STATE, Reason.PRIVATE, Reason.EXPIRED} & {*article.reasons}
    if record.effective and not is_hidden:
        label = say(_("Give Google the Publishing Date"))
        take = partial(tracking.take_publishing_date, item)
        yield Repair("take_publishing_date", label, take)


def _has_markup(article: Article) -> bool:
    with log_errors(article.item):
        return bool(news_article(article))
    return False
