"""Each reason for leaving an article out, in a few words for a row of a list."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status import reasons
from collective.newssitemap.status.clock import Clock


WORDS = {
    Reason.TYPE: _("Not a chosen content type"),
    Reason.WORKING_COPY: _("Working copy"),
    Reason.STATE: _("State: ${state}"),
    Reason.PRIVATE: _("Visitors cannot view it"),
    Reason.ADAPTER_ERROR: _("The site's own code failed"),
    Reason.EXCLUDED: _("Excluded"),
    Reason.SECTION_EXCLUDED: _("In an excluded section"),
    Reason.OUTSIDE_FOLDERS: _("Outside the chosen folders"),
    Reason.NOINDEX: _("Its SEO settings say noindex"),
    Reason.REDIRECT: _("A link to another page"),
    Reason.LANGUAGE_COPY: _("Shared by all languages"),
    Reason.NO_TITLE: _("No title"),
    Reason.NO_ADDRESS: _("No usable address"),
    Reason.CANONICAL_ELSEWHERE: _("Another canonical URL"),
    Reason.EXPIRED: _("Expired"),
    Reason.SCHEDULED: _("Scheduled for ${start}"),
    Reason.TOO_OLD: _("Too old: ${day}"),
    Reason.NEEDS_UPGRADE: _("The add-on waits for its upgrade step"),
    Reason.OTHER_CATALOG: _("The add-on cannot read this site's catalog"),
    Reason.NOT_READY: _("The add-on has not read all articles yet"),
    Reason.NOT_INDEXED: _("The catalog is behind"),
    Reason.SITEMAP_FULL: _("The sitemap is full"),
    Reason.SITEMAP_HIDDEN: _("Google cannot fetch its sitemap"),
}
EXCLUDED_TAG = _("Excluded Tag: ${tag}")


def brief(reason: Reason, article: Article, clock: Clock) -> str:
    """Return why the article is left out, in the viewer's language."""
    verdict, words = article.verdict, WORDS[reason]
    match reason:
        case Reason.STATE:
            return say(words, state=reasons.state_title(article))
        case Reason.EXCLUDED if not verdict.record.article.exclude:
            return say(EXCLUDED_TAG, tag=verdict.excluded_tags[0])
        case Reason.SCHEDULED:
            return say(words, start=clock.moment_with_zone(verdict.start))
        case Reason.TOO_OLD:
            return say(words, day=clock.day(verdict.record.published or 0))
    return say(words)
