"""What would make an article do better with Google, beyond being listed."""

from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.articledata.pictures import is_large
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.install import robots
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import WINDOW
from collective.newssitemap.protocol import crawling
from collective.newssitemap.status import picturefields
from collective.newssitemap.status import workflow
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.contacts import ADMINISTRATOR
from collective.newssitemap.status.contacts import EDITOR
from collective.newssitemap.status.contacts import note_with_remedy
from collective.newssitemap.status.contacts import REVIEWER
from collective.newssitemap.status.creators import creators_note
from collective.newssitemap.status.differingdates import date_note
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import Note
from collective.newssitemap.status.remedies import CHANGE_THE_DATE
from collective.newssitemap.times import now
from functools import partial
from math import inf


EMBARGO_OPEN = _(
    "Anyone who has its address can read it already. Until its Publishing Date, Plone "
    "only hides it from searches and listings. If it must stay secret, do not publish "
    "it before that date."
)
EXPIRED_OPEN = _(
    "Anyone who has its address can still read it. After its Expiration Date, Plone "
    "only hides it from searches and listings. If nobody may read it any more, make "
    "it private."
)
WILL_BE_TOO_OLD = _(
    "If it is published as it is, it will not be listed: its Publishing Date is "
    "${day}, and Google News takes only the articles of the last 48 hours."
)
MARKUP_ERROR = _(
    "Its page has no structured data, because this site's own code failed. "
    "A developer finds the error in the server's log."
)


def advise(
    article: Article, clock: Clock, links: Links, markup_failed: bool
) -> list[Note]:
    """Return the notes that apply to an article, the most urgent first."""
    if article.verdict.record.failed:
        return []
    notes = [
        _embargo_note(article, links),
        _expired_note(article, links),
        _old_draft_note(article, clock, links),
        *_robots_txt_notes(article, links),
        _image_note(article, links),
        date_note(article, clock, links),
        _invalid_values_note(article, links),
    ]
    if markup_failed:
        notes.append(Note("markup_error", say(MARKUP_ERROR)))
    else:
        notes.append(creators_note(article, links))
    return [note for note in notes if note is not None]


def _embargo_note(article: Article, links: Links) -> Note | None:
    """Return a note if visitors can open the article before its Publishing Date."""
    effective = article.verdict.record.effective
    if effective is None or effective <= now():
        return None
    return _note_if_readable("embargo_open", EMBARGO_OPEN, article, links)


def _expired_note(article: Article, links: Links) -> Note | None:
    """Return a note if visitors can open the article after its Expiration Date."""
    expires = article.verdict.record.expires
    if expires is None or expires > now():
        return None
    return _note_if_readable("expired_open", EXPIRED_OPEN, article, links)


def _note_if_readable(
    code: str, message: str, article: Article, links: Links
) -> Note | None:
    item = article.item
    if not tree.is_public(item):
        return None
    private_states = workflow.private_states(item)
    find_link = partial(links.state, item, private_states, _("Make it private"))
    return note_with_remedy(code, say(message), find_link)


def _old_draft_note(article: Article, clock: Clock, links: Links) -> Note | None:
    """Return a note if its Publishing Date makes it too old once it is published."""
    if not article.verdict.record.waiting or Reason.TOO_OLD in article.reasons:
        return None
    date = _publishing_date_that_would_count(article)
    if date is None or now() < date + WINDOW:
        return None
    sentence = say(WILL_BE_TOO_OLD, day=clock.day(date))
    find_link = partial(links.edit, article.item, "effective", CHANGE_THE_DATE)
    contacts = EDITOR, REVIEWER, ADMINISTRATOR
    return note_with_remedy("will_be_too_old", sentence, find_link, contacts)


def _publishing_date_that_would_count(article: Article) -> int | None:
    """Return the Publishing Date if Google would get it, were it published now."""
    waiting = tracking.read(CurrentValues(article.item)).publication
    published = rule.settle(waiting._replace(private=False), [(now(), inf)])
    if published.is_waiting or published.basis is not rule.Basis.PUBLISHING_DATE:
        return None
    return published.published


def _robots_txt_notes(article: Article, links: Links) -> Iterator[Note]:
    rules = crawling.Robots(robots.as_served(article.addresses.root_url))
    if article.address and rules.blocked_crawlers(article.address):
        sentence = say(_("robots.txt does not let Google fetch this article."))
        yield note_with_remedy("robots_blocked", sentence, links.robots_txt)
    image = article.image
    if image and rules.blocked_crawlers(image.url, crawling.IMAGE_CRAWLERS):
        sentence = say(_("robots.txt does not let Google fetch its picture."))
        yield note_with_remedy("image_blocked", sentence, links.robots_txt)


def _image_note(article: Article, links: Links) -> Note | None:
    """Return a note unless the article has a picture that is large enough."""
    message = _about_the_image(article)
    if not message:
        return None
    if article.image is None:
        link = _link_to_picture(article, links, _("Add a picture"))
        return Note("no_image", message, link)
    link = _link_to_picture(article, links, _("Choose a larger picture"))
    return Note("small_image", message, link)


def _link_to_picture(article: Article, links: Links, label: str) -> Link | None:
    """Link to the field that is in use, or else to the best one for a new picture."""
    item, in_use = article.item, picturefields.field_in_use(article)
    names = [in_use] if in_use else picturefields.fields_for_a_new_picture(item)
    found = (links.edit(item, name, label) for name in names)
    return next(filter(None, found), None)


def _about_the_image(article: Article) -> str:
    if article.image is None:
        found = say(_("It has no picture that Google can fetch."))
    elif article.image.size is None or is_large(article.image.size):
        return ""
    else:
        width, height = article.image.size
        message = _("Google gets its picture with ${width} × ${height} pixels.")
        found = say(message, width=width, height=height)
    wanted = _(
        "Google Discover shows a large card only for a picture that is at least "
        "1,200 pixels wide and has at least 300,000 pixels in all."
    )
    return f"{found} {say(wanted)}"


def _invalid_values_note(article: Article, links: Links) -> Note | None:
    invalid = article.verdict.record.article.invalid
    if not invalid:
        return None
    sentence = say(_("Left out as invalid: ${values}"), values=", ".join(invalid))
    link = links.edit(article.item, "news_exclude", _("Correct the values"))
    return Note("invalid", sentence, link)
