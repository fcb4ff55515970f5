"""The advice for an article whose readers see another day than Google gets."""

from collective.newssitemap.dates import tracking
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import WINDOW
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.contacts import note_with_remedy
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import Note
from collective.newssitemap.status.links import Repair
from collective.newssitemap.status.remedies import CHANGE_THE_DATE
from collective.newssitemap.times import now
from collective.newssitemap.times import seconds
from DateTime import DateTime
from datetime import date
from functools import partial
from plone import api
from plone.app.dexterity.behaviors.metadata import IPublication
from plone.dexterity.content import DexterityContent
from plone.locking.interfaces import ILockable
from zope import lifecycleevent


CODE = "date_differs"
BYLINE_SETTING = "plone.display_publication_date_in_byline"

DAYS_DIFFER = _(
    "The date for readers is ${shown}, but Google gets ${published}. Google wants "
    "them to agree."
)
ZONES_DIFFER = _(
    "Plone prints the date in the server's time zone, which is not the site's."
)
# With any of these, Google's date cannot move: visitors cannot find the article.
NOT_FINDABLE = {Reason.STATE, Reason.PRIVATE, Reason.EXPIRED}


def date_note(article: Article, clock: Clock, links: Links) -> Note | None:
    """Return a note if the byline and the status name different days."""
    shown, published = _time_in_byline(article), article.verdict.record.published
    if shown is None or published is None:
        return None
    readers_day, googles_day = (
        _byline_day(shown, article, clock),
        clock.date_of(published),
    )
    if readers_day == googles_day:
        return None
    sentence = say(
        DAYS_DIFFER,
        shown=clock.write_day(readers_day),
        published=clock.write_day(googles_day),
    )
    repairs = _repairs_that_help(article, clock, published)
    if not repairs:
        settings = partial(links.control_panel, "dateandtime-controlpanel")
        return note_with_remedy(CODE, f"{sentence} {say(ZONES_DIFFER)}", settings)
    link = links.edit(article.item, "effective", CHANGE_THE_DATE)
    if link is None or _is_locked(article.item):
        return Note(CODE, sentence, link)
    return Note(CODE, sentence, link, tuple(repairs))


def _time_in_byline(article: Article) -> int | None:
    """Return the Publishing Date or, without one, the last edit if pages show it."""
    effective = article.verdict.record.effective
    if effective is not None:
        return effective
    if api.portal.get_registry_record(BYLINE_SETTING, default=False):
        return seconds(article.item.modified)
    return None


def _byline_day(time: int, article: Article, clock: Clock) -> date:
    """Return the day that a page prints for a time.

    Classic UI uses the server's zone. Volto uses each reader's, for which the site's
    stands in.
    """
    if article.verdict.settings.headless:
        return clock.date_of(time)
    return date.fromtimestamp(time)


def _repairs_that_help(article: Article, clock: Clock, published: int) -> list[Repair]:
    """Return the buttons after which the days agree.

    Each makes the two times the same. Near midnight, that time can still have another
    day in the server's zone than in the site's.
    """

    def has_one_day(time: int) -> bool:
        return _byline_day(time, article, clock) == clock.date_of(time)

    item, effective = article.item, article.verdict.record.effective
    repairs = []
    if has_one_day(published):
        label = say(_("Show readers Google's date"))
        show = partial(_set_publishing_date, item, published)
        repairs.append(Repair("show_google_date", label, show))
    can_move = NOT_FINDABLE.isdisjoint(article.reasons)
    if effective is not None and can_move and has_one_day(effective):
        label = say(_label_for_moving_googles_date(article, effective))
        take = partial(tracking.take_publishing_date, item)
        repairs.append(Repair("take_publishing_date", label, take))
    return repairs


def _label_for_moving_googles_date(article: Article, effective: int) -> str:
    """Return a label that says so if the article would leave or enter the sitemap."""
    is_recent = now() < effective + WINDOW
    if not article.reasons and not is_recent:
        return _(
            "Give Google the Publishing Date and take the article out of the sitemap"
        )
    if article.reasons == [Reason.TOO_OLD] and is_recent:
        return _("Give Google the Publishing Date and list the article as news")
    return _("Give Google the Publishing Date")


def _set_publishing_date(item: DexterityContent, time: int) -> None:
    item.setEffectiveDate(DateTime(time))
    lifecycleevent.modified(item, lifecycleevent.Attributes(IPublication, "effective"))


def _is_locked(item: DexterityContent) -> bool:
    """Return whether somebody else has the form open, and would undo a repair."""
    lockable = ILockable(item, None)
    return lockable is not None and not lockable.can_safely_unlock()
