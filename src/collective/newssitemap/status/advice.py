"""What would make an article do better with Google, beyond being listed."""

from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.articledata.pictures import is_large
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.install import robots
from collective.newssitemap.listing.article import Article
from collective.newssitemap.protocol import crawling
from collective.newssitemap.status import workflow
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.contacts import note_with_remedy
from collective.newssitemap.status.differingdates import date_note
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import Note
from collective.newssitemap.times import now
from functools import partial


IMAGE_FIELDS = "preview_image_link,image"

EMBARGO_OPEN = _(
    "Anyone who has its address can read it already. Until its Publishing Date, Plone "
    "only hides it from searches and listings. If it must stay secret, do not publish "
    "it before that date."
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
        *_robots_txt_notes(article, links),
        _image_note(article, links),
        date_note(article, clock, links),
        _invalid_values_note(article, links),
    ]
    if markup_failed:
        notes.append(Note("markup_error", say(MARKUP_ERROR)))
    return [note for note in notes if note is not None]


def _embargo_note(article: Article, links: Links) -> Note | None:
    """Return a note if visitors can open the article before its Publishing Date."""
    item, effective = article.item, article.verdict.record.effective
    if effective is None or effective <= now() or not tree.is_public(item):
        return None
    private_states = workflow.private_states(item)
    find_link = partial(links.state, item, private_states, _("Make it private"))
    return note_with_remedy("embargo_open", say(EMBARGO_OPEN), find_link)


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
    item, record = article.item, article.verdict.record
    message = _about_the_image(article)
    if not message:
        return None
    if article.image is None:
        link = links.edit(item, IMAGE_FIELDS, _("Add a picture"))
        return Note("no_image", message, link)
    is_own = article.image and article.image.path == article.verdict.path
    field = record.picture.field if is_own and record.picture else IMAGE_FIELDS
    link = links.edit(item, field, _("Choose a larger picture"))
    return Note("small_image", message, link)


def _about_the_image(article: Article) -> str:
    if article.image is None:
        found = say(_("It has no picture that Google can fetch."))
    elif is_large(article.image.size):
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
