"""Each reason for leaving an article out, as a sentence and a remedy."""

from collective.newssitemap.catalog.content import item_at
from collective.newssitemap.catalog.publicationdate import Basis
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import Note
from plone import api
from zope.i18n import translate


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
TOO_OLD = {
    Basis.PUBLISHING_DATE: _("Not listed: its Publishing Date is ${day}."),
    Basis.GOING_PUBLIC: _("Not listed: it was first published on ${day}."),
    Basis.CREATED: _(
        "Not listed: it has no Publishing Date and was created on ${day}."
    ),
}
ONLY_48_HOURS = _("Google News takes only the articles of the last 48 hours.")

# The field of the edit form that mends a reason
FIELDS = {
    Reason.EXCLUDED: "news_exclude",
    Reason.NOINDEX: "seo_noindex,seo_robots",
    Reason.NO_TITLE: "title",
    Reason.CANONICAL_ELSEWHERE: "seo_canonical_url",
    Reason.EXPIRED: "expires",
    Reason.SCHEDULED: "effective",
    Reason.TOO_OLD: "effective",
    Reason.NOT_INDEXED: "title",
}
# Whom to ask, for a viewer who may not follow the link
WHO_CAN = {
    Reason.SECTION_EXCLUDED: _(
        "To change this, ask an editor of that section or a site administrator."
    ),
    **dict.fromkeys(
        (
            Reason.TYPE,
            Reason.OUTSIDE_FOLDERS,
            Reason.NEEDS_UPGRADE,
            Reason.SITEMAP_HIDDEN,
        ),
        _("To change this, ask a site administrator."),
    ),
    Reason.STATE: _("To change this, ask a reviewer."),
    **dict.fromkeys(
        (Reason.PRIVATE, Reason.NO_ADDRESS, *FIELDS),
        _("To change this, ask an editor of the article."),
    ),
}


def explain_reason(
    reason: Reason, article: Article, clock: Clock, links: Links
) -> Note:
    """One reason in words, with a link to its remedy or with whom to ask."""
    sentences = [_sentence(reason, article, clock)]
    if reason is Reason.TOO_OLD:
        sentences.append(say(ONLY_48_HOURS))
    link = _remedy(reason, article, links)
    if link is None and reason in WHO_CAN:
        sentences.append(say(WHO_CAN[reason]))
    return Note(reason.value, " ".join(sentences), link)


def _sentence(reason: Reason, article: Article, clock: Clock) -> str:
    verdict, record = article.verdict, article.verdict.record
    if reason is Reason.TOO_OLD:
        return say(TOO_OLD[record.basis], day=clock.day(record.published or 0))
    if reason is Reason.EXCLUDED and not record.article.exclude:
        return say(EXCLUDED_TAG, tag=verdict.excluded_tags[0])
    workflow = api.portal.get_tool("portal_workflow")
    state = workflow.getTitleForStateOnType(record.state, record.portal_type)
    return say(
        SENTENCES[reason],
        state=translate(state, domain="plone", context=clock.request),
        section=next((s.title for s in verdict.sections if s.values.exclude), ""),
        canonical=record.canonical_url,
        expires=clock.moment_with_zone(record.expires or 0),
        start=clock.moment_with_zone(verdict.start),
    )


def _remedy(reason: Reason, article: Article, links: Links) -> Link | None:
    item, verdict = article.item, article.verdict
    if reason is Reason.EXCLUDED and not verdict.record.article.exclude:
        return links.edit(item, "subjects")
    if reason is Reason.SECTION_EXCLUDED:
        path = next(s.path for s in verdict.sections if s.values.exclude)
        return links.edit(
            item_at(item, path), "news_section_exclude", _("Edit the section")
        )
    if reason in FIELDS:
        return links.edit(item, FIELDS[reason])
    root = article.addresses.root_of(verdict.page_path)
    remedies = {
        Reason.TYPE: lambda: links.settings("portal_types"),
        Reason.OUTSIDE_FOLDERS: lambda: links.settings("only_folders"),
        Reason.STATE: lambda: links.state(item),
        Reason.PRIVATE: lambda: links.sharing(item),
        Reason.NO_ADDRESS: lambda: links.rename(item),
        Reason.NEEDS_UPGRADE: lambda: links.control_panel(
            "prefs_install_products_form"
        ),
        Reason.SITEMAP_HIDDEN: lambda: links.contents(item_at(item, root)),
    }
    return remedies.get(reason, lambda: links.view(item))()
