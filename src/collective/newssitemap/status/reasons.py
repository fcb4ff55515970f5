"""Each reason for leaving an article out, as a sentence and a remedy."""

from collective.newssitemap import tree
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.dates.rule import Basis
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.permissions import SITE_SETUP
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import may
from collective.newssitemap.status.links import Note
from collective.newssitemap.store.record import Section
from plone import api
from Products.CMFCore import permissions
from typing import Any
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
TOO_OLD = {
    Basis.PUBLISHING_DATE: _("Not listed: its Publishing Date is ${day}."),
    Basis.GOING_PUBLIC: _("Not listed: it was first published on ${day}."),
    Basis.ORIGINAL: _("Not listed: it is a copy of an article from ${day}."),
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
# Nobody can mend these through the web.
WITHOUT_REMEDY = (
    Reason.ADAPTER_ERROR,
    Reason.REDIRECT,
    Reason.LANGUAGE_COPY,
    Reason.SITEMAP_FULL,
    Reason.NOT_READY,
)
ASK_AN_EDITOR = _("To change this, ask someone who may edit the article.")
ASK_THE_SECTION = _(
    "To change this, ask an editor of that section or a site administrator."
)
ASK_A_REVIEWER = _("To change this, ask a reviewer.")
ASK_AN_ADMINISTRATOR = _("To change this, ask a site administrator.")
ASK_A_MANAGER = _("To change this, ask a user who has the Manager role.")

# The link, if it works for the viewer, and whom to ask if it does not
Remedy = tuple[Link | None, str]


def explain_reason(
    reason: Reason, article: Article, clock: Clock, links: Links
) -> Note:
    """One reason in words, with a link to its remedy or with whom to ask."""
    sentence = _sentence(reason, article, clock)
    if reason in WITHOUT_REMEDY:
        return Note(reason.value, sentence)
    return with_remedy(reason.value, sentence, *_remedy(reason, article, links))


def with_remedy(code: str, sentence: str, link: Link | None, ask: str) -> Note:
    """A note with its link or, for a viewer who gets no link, with whom to ask."""
    portal = api.portal.get()
    if link or may(portal, permissions.ManagePortal):
        return Note(code, sentence, link)
    whom = ASK_A_MANAGER if may(portal, SITE_SETUP) else ask
    return Note(code, f"{sentence} {say(whom)}")


def _in_the_form(item: Any, fields: str, links: Links) -> Remedy:
    """The link to a field, and whom to ask. An editor may find no such field."""
    is_editor = may(item, permissions.ModifyPortalContent)
    whom = ASK_AN_ADMINISTRATOR if is_editor else ASK_AN_EDITOR
    return links.edit(item, fields), whom


def visible_title(section: Section) -> str:
    """The section's title. Empty for a viewer who may not view the section."""
    folder = tree.item_at(api.portal.get(), section.path)
    return section.title if may(folder, permissions.View) else ""


def _sentence(reason: Reason, article: Article, clock: Clock) -> str:
    verdict, record = article.verdict, article.verdict.record
    if reason is Reason.TOO_OLD:
        day = clock.day(record.published or 0)
        return f"{say(TOO_OLD[record.basis], day=day)} {say(ONLY_48_HOURS)}"
    if reason is Reason.EXCLUDED and not record.article.exclude:
        return say(EXCLUDED_TAG, tag=verdict.excluded_tags[0])
    if reason is Reason.SECTION_EXCLUDED:
        title = visible_title(_excluded_section(article))
        return say(SENTENCES[reason] if title else UNNAMED_SECTION, section=title)
    workflow = api.portal.get_tool("portal_workflow")
    state = workflow.getTitleForStateOnType(record.state, record.portal_type)
    return say(
        SENTENCES[reason],
        state=translate(state, domain="plone", context=clock.request),
        canonical=record.canonical_url,
        expires=clock.moment_with_zone(record.expires or 0),
        start=clock.moment_with_zone(verdict.start),
    )


def _remedy(reason: Reason, article: Article, links: Links) -> Remedy:
    item, verdict = article.item, article.verdict
    states = verdict.settings.published_states
    match reason:
        case Reason.EXCLUDED if not verdict.record.article.exclude:
            return _in_the_form(item, "subjects", links)
        case Reason.EXCLUDED if IArticle(item, None) is None:
            # A health check has the button that brings the tab back.
            return links.control_panel("news-sitemap-status"), ASK_AN_ADMINISTRATOR
        case Reason.SECTION_EXCLUDED:
            folder = tree.item_at(item, _excluded_section(article).path)
            link = links.edit(folder, "news_section_exclude", _("Edit the section"))
            return link, ASK_THE_SECTION
        case Reason.STATE:
            return _publish(item, states, links)
        case Reason.PRIVATE:
            return _make_public(item, states, links)
        case Reason.WORKING_COPY:
            return links.view(item), ASK_AN_EDITOR
        case Reason.SITEMAP_HIDDEN:
            folder = tree.item_at(item, article.addresses.root_of(verdict.page_path))
            if folder is not None and not tree.is_public(folder):
                return _make_public(folder, states, links)
            return links.contents(folder), ASK_AN_ADMINISTRATOR
        case _ if reason in FIELDS:
            return _in_the_form(item, FIELDS[reason], links)
    for_administrators = {
        Reason.TYPE: links.settings("portal_types"),
        Reason.OUTSIDE_FOLDERS: links.settings("only_folders"),
        Reason.NO_ADDRESS: links.rename(item) if article.address else None,
        Reason.NEEDS_UPGRADE: links.control_panel("prefs_install_products_form"),
    }
    return for_administrators[reason], ASK_AN_ADMINISTRATOR


def _publish(item: Any, states: frozenset[str], links: Links) -> Remedy:
    """Where no transition helps, the settings may lack the item's state."""
    settings = links.settings("published_states")
    if states.isdisjoint(_states_of(item)):
        return settings, ASK_AN_ADMINISTRATOR
    link = links.state(item, states, _("Change state"))
    return link or (settings if tree.is_public(item) else None), ASK_A_REVIEWER


def _make_public(item: Any, states: frozenset[str], links: Links) -> Remedy:
    """An item without a workflow is as public as the nearest folder that has one."""
    holder = next(filter(_states_of, tree.containers(item)), None)
    is_open = holder is None or tree.is_public(holder)
    if is_open or api.content.get_state(holder, "") in states:
        return links.security(item if is_open else holder), ASK_A_MANAGER
    label = _("Change the state of the folder")
    return links.state(holder, states, label), ASK_A_REVIEWER


def _states_of(item: Any) -> list[str]:
    workflows = api.portal.get_tool("portal_workflow").getWorkflowsFor(item)
    return [state for workflow in workflows for state in workflow.states]


def _excluded_section(article: Article) -> Section:
    return next(each for each in article.verdict.sections if each.values.exclude)
