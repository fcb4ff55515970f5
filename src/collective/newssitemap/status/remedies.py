"""The step that mends each reason for leaving an article out."""

from collections.abc import Collection
from collective.newssitemap import tree
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.i18n import _
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status import contacts
from collective.newssitemap.status import reasons
from collective.newssitemap.status import workflow
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.links import ADD_ONS
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import may
from collective.newssitemap.status.links import Note
from functools import partial
from plone import api
from Products.CMFCore.permissions import View
from typing import Any


CHANGE_THE_DATE = _("Change the Publishing Date")
# The fields of the edit form that mend a reason, and the label of the link to them
FIELDS = {
    Reason.EXCLUDED: ("news_exclude", _("Change the exclusion")),
    Reason.NOINDEX: ("seo_noindex,seo_robots", _("Change the SEO settings")),
    Reason.NO_TITLE: ("title", _("Enter a title")),
    Reason.CANONICAL_ELSEWHERE: ("seo_canonical_url", _("Change the SEO settings")),
    Reason.EXPIRED: ("expires", _("Change the Expiration Date")),
    Reason.SCHEDULED: ("effective", CHANGE_THE_DATE),
    Reason.TOO_OLD: ("effective", CHANGE_THE_DATE),
    Reason.NOT_INDEXED: ("title", _("Open the edit form")),
}
# The field of the control panel that mends a reason
SETTINGS = {Reason.TYPE: "portal_types", Reason.OUTSIDE_FOLDERS: "only_folders"}
# Nobody can mend these through the web.
WITHOUT_REMEDY = (
    Reason.ADAPTER_ERROR,
    Reason.REDIRECT,
    Reason.LANGUAGE_COPY,
    Reason.SITEMAP_FULL,
    Reason.OTHER_CATALOG,
    Reason.NOT_READY,
)


def explain_reason(
    reason: Reason, article: Article, clock: Clock, links: Links
) -> Note:
    """Return one reason in words, with a link to its remedy or with whom to ask."""
    sentence = reasons.sentence(reason, article, clock)
    if reason in WITHOUT_REMEDY:
        return Note(reason.value, sentence)
    candidates = [contacts.REVIEWER, contacts.ADMINISTRATOR]
    if reason in FIELDS:
        candidates.insert(0, contacts.EDITOR)
    elif reason is Reason.SECTION_EXCLUDED:
        candidates.insert(0, contacts.SECTION_EDITOR)
    find_link = partial(_link_to_remedy, reason, article, links)
    return contacts.note_with_remedy(reason.value, sentence, find_link, candidates)


def _link_to_remedy(reason: Reason, article: Article, links: Links) -> Link | None:
    item, published_states = article.item, article.verdict.settings.published_states
    match reason:
        case Reason.WORKING_COPY:
            return links.view(item)
        case Reason.STATE:
            return _publish(item, published_states, links)
        case Reason.PRIVATE:
            return _make_public(item, published_states, links)
        case Reason.EXCLUDED | Reason.SECTION_EXCLUDED:
            return _end_exclusion(reason, article, links)
        case Reason.NO_ADDRESS:
            # Without any address it lies outside the host, and a name does not help.
            return links.rename(item) if article.address else None
        case Reason.TOO_OLD if reasons.is_fresh_copy(article):
            return links.edit(item, "title", _("Rewrite the copy"))
        case Reason.NEEDS_UPGRADE:
            return links.control_panel(ADD_ONS)
        case Reason.SITEMAP_HIDDEN:
            return _uncover_sitemap(article, links)
    if reason in SETTINGS:
        return links.settings(SETTINGS[reason])
    fields, label = FIELDS[reason]
    return links.edit(item, fields, label)


def _end_exclusion(reason: Reason, article: Article, links: Links) -> Link | None:
    """Link to what excludes the article: a section, a Tag or its own field."""
    item = article.item
    if reason is Reason.SECTION_EXCLUDED:
        folder = tree.item_at(item, reasons.excluded_section(article).path)
        return links.edit(folder, "news_section_exclude", _("Edit the section"))
    if not article.verdict.record.article.exclude:
        return links.edit(item, "subjects", _("Change the Tags"))
    if IArticle(item, None) is None:
        # A health check has the button that switches the behavior on again.
        return links.control_panel("news-sitemap-status")
    fields, label = FIELDS[Reason.EXCLUDED]
    return links.edit(item, fields, label)


def _uncover_sitemap(article: Article, links: Links) -> Link | None:
    """Link to the sitemap's folder, which is private or has an item of its name."""
    verdict = article.verdict
    folder = tree.item_at(article.item, article.addresses.root_of(verdict.page_path))
    if folder is not None and not tree.is_public(folder):
        return _make_public(folder, verdict.settings.published_states, links)
    return links.contents(folder)


def _publish(item: Any, published_states: Collection[str], links: Links) -> Link | None:
    """Link to the next step towards a state that counts as published."""
    if workflow.states_of(item).keys().isdisjoint(published_states):
        return links.settings("published_states")
    publish = links.state(item, published_states, _("Change state"))
    link = publish or _submit(item, _("Submit it for publication"), links)
    if link is None and tree.is_public(item):
        # No transition helps, so the settings may lack the item's state.
        return links.settings("published_states")
    return link


def _make_public(
    item: Any, published_states: Collection[str], links: Links
) -> Link | None:
    """Link to what keeps visitors from an item: a folder's state, or a permission."""
    # An item without a workflow is as public as the nearest folder that has one.
    holder = next(filter(workflow.states_of, tree.containers(item)), None)
    if holder is None or tree.is_public(holder):
        return links.security(item)
    if api.content.get_state(holder, "") in published_states:
        return links.security(holder)
    publish = links.state(holder, published_states, _("Change the state of the folder"))
    return publish or _submit(holder, _("Submit the folder for publication"), links)


def _submit(item: Any, label: str, links: Links) -> Link | None:
    """Link to where the viewer hands an item to a reviewer, if that is still to do."""
    state, review_states = api.content.get_state(item, ""), workflow.review_states(item)
    if state in review_states:
        return None
    is_next_step = not review_states.isdisjoint(workflow.next_states(item, state))
    with contacts.as_member_with("Reviewer"):
        reviewer_can_open = may(item, View)
    if reviewer_can_open and not is_next_step:
        return None  # To submit it, the viewer would have to retract it first.
    return links.state(item, review_states, label)
