"""Each reason for leaving an article out, as a sentence."""

from collective.newssitemap import tree
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.rule import Basis
from collective.newssitemap.dates.rule import can_be_rewritten
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status import workflow
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.links import may
from collective.newssitemap.store.record import Section
from collective.newssitemap.times import now
from plone import api
from Products.CMFCore import permissions
from zope.i18nmessageid import Message


SENTENCES = {
    Reason.TYPE: _("Not listed: its type is not one of the chosen content types."),
    Reason.WORKING_COPY: _("Not listed: it is a working copy."),
    Reason.STATE: _("Not listed: its state, “${state}”, does not count as published."),
    Reason.PRIVATE: _("Not listed: anonymous visitors cannot view it."),
    Reason.ADAPTER_ERROR: _(
        "Not listed: this site's own code failed to read it. A developer finds the "
        "error in the server's log."
    ),
    Reason.EXCLUDED: _("Not listed: it is excluded from Google News."),
    Reason.SECTION_EXCLUDED: _("Not listed: the section “${section}” is excluded."),
    Reason.OUTSIDE_FOLDERS: _("Not listed: it is outside the folders chosen for news."),
    Reason.NOINDEX: _("Not listed: its SEO settings say noindex."),
    Reason.REDIRECT: _("Not listed: it is a link, which sends visitors elsewhere."),
    Reason.LANGUAGE_COPY: _(
        "Not listed here: all languages share it, and only the default one lists it."
    ),
    Reason.NO_TITLE: _("Not listed: it has no title."),
    Reason.NO_ADDRESS: _("Not listed: its address is too long, or on another host."),
    Reason.CANONICAL_ELSEWHERE: _("Not listed: its canonical URL is ${canonical}."),
    Reason.EXPIRED: _("Not listed: its Expiration Date is ${expires}."),
    Reason.SCHEDULED: _("Scheduled for ${start}."),
    Reason.NEEDS_UPGRADE: _("Not listed: the add-on waits for its upgrade step."),
    Reason.OTHER_CATALOG: _("Not listed: the add-on cannot read this site's catalog."),
    Reason.NOT_READY: _("Not listed: the add-on is still reading the site's articles."),
    Reason.NOT_INDEXED: _("Not listed: the catalog is behind. Save the article once."),
    Reason.SITEMAP_FULL: _(
        "Not listed: the sitemap holds only the newest 50,000 articles."
    ),
    Reason.SITEMAP_HIDDEN: _(
        "Not listed: Google cannot fetch its sitemap. The sitemap's folder is private, "
        "or an item there has the sitemap's name."
    ),
}
EXCLUDED_TAG = _("Not listed: its Tag “${tag}” is excluded from Google News.")
UNNAMED_SECTION = _("Not listed: a section above it is excluded.")
APPROVAL_FIRST = _("Scheduled for ${start}, but it needs approval first.")
PUBLISHING_FIRST = _("Scheduled for ${start}, but it must be published first.")
TOO_OLD = {
    Basis.PUBLISHING_DATE: _("Not listed: its Publishing Date is ${day}."),
    Basis.GOING_PUBLIC: _("Not listed: it was first published on ${day}."),
    Basis.ORIGINAL: _("Not listed: it is a copy of an article from ${day}."),
    Basis.CREATED: _(
        "Not listed: it has no Publishing Date and was created on ${day}."
    ),
}
ONLY_48_HOURS = _("Google News takes only the articles of the last 48 hours.")
REDATING_MAKES_NEWS = _("A new Publishing Date tells Google that it is news.")
REWRITING_MAKES_NEWS = _(
    "A new title, a new text or a new Publishing Date tells Google that it is news."
)


def sentence(reason: Reason, article: Article, clock: Clock) -> str:
    """Return why the article is left out, in the viewer's language."""
    verdict, record = article.verdict, article.verdict.record
    match reason:
        case Reason.STATE:
            return say(SENTENCES[reason], state=state_title(article))
        case Reason.EXCLUDED if not record.article.exclude:
            return say(EXCLUDED_TAG, tag=verdict.excluded_tags[0])
        case Reason.SECTION_EXCLUDED:
            title = visible_title(excluded_section(article))
            if not title:
                return say(UNNAMED_SECTION)
            return say(SENTENCES[reason], section=title)
        case Reason.CANONICAL_ELSEWHERE:
            return say(SENTENCES[reason], canonical=record.canonical_url)
        case Reason.EXPIRED:
            expires = clock.moment_with_zone(record.expires or 0)
            return say(SENTENCES[reason], expires=expires)
        case Reason.SCHEDULED:
            return say(_scheduled(article), start=clock.moment_with_zone(verdict.start))
        case Reason.TOO_OLD:
            return _too_old(article, clock)
    return say(SENTENCES[reason])


def excluded_section(article: Article) -> Section:
    """Return the nearest section above the article that is excluded."""
    return next(each for each in article.verdict.sections if each.values.exclude)


def visible_title(section: Section) -> str:
    """Return the section's title, or "" for a viewer who may not view the section."""
    folder = tree.item_at(api.portal.get(), section.path)
    if not may(folder, permissions.View):
        return ""
    return section.title


def is_fresh_copy(article: Article) -> bool:
    """Return whether it is a copy that a new title or text would still make news."""
    if article.verdict.record.basis is not Basis.ORIGINAL:
        return False
    publication = tracking.read(CurrentValues(article.item)).publication
    return can_be_rewritten(publication, now())


def state_title(article: Article) -> str:
    """Return the title of the article's state, in the viewer's language."""
    record = article.verdict.record
    tool = api.portal.get_tool("portal_workflow")
    title = tool.getTitleForStateOnType(record.state, record.portal_type)
    return say(Message(title, domain="plone"))


def _scheduled(article: Article) -> str:
    """Return the sentence for an embargo, whose end alone does not publish a draft."""
    if Reason.STATE not in article.reasons:
        return SENTENCES[Reason.SCHEDULED]
    if article.verdict.record.state in workflow.review_states(article.item):
        return APPROVAL_FIRST
    return PUBLISHING_FIRST


def _too_old(article: Article, clock: Clock) -> str:
    """Return where the old date comes from, and what would make the article news."""
    record = article.verdict.record
    cause = say(TOO_OLD[record.basis], day=clock.day(record.published or 0))
    step = REWRITING_MAKES_NEWS if is_fresh_copy(article) else REDATING_MAKES_NEWS
    return f"{cause} {say(ONLY_48_HOURS)} {say(step)}"
