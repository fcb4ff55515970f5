"""Keeps an article's dates and pictures right when it is reverted to a version."""

from collective.newssitemap.articledata.pictures import forget_scaled_files
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.dates import changes
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import storage
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.storage import ArticleDates
from collective.newssitemap.times import now
from plone import api
from plone.dexterity.interfaces import IDexterityContent
from Products.CMFEditions.interfaces.IModifier import ISaveRetrieveModifier
from typing import Any
from zope.interface import implementer


MODIFIER_ID = "RetainNewsSitemapDateLog"


@implementer(ISaveRetrieveModifier)
class RetainDates:
    """Does for the stored dates what CMFEditions does for the workflow history.

    The database names this class while the add-on is installed.
    """

    def beforeSaveModifier(self, obj: Any, clone: Any) -> tuple[Any, ...]:
        """Leave the version as it is."""
        return {}, [], []

    def afterRetrieveModifier(
        self, obj: Any, repo_clone: Any, preserve: object = ()
    ) -> tuple[Any, ...]:
        """Give the version the dates and scales that the article has after a revert."""
        if IDexterityContent.providedBy(obj) and is_article(obj):
            current = CurrentValues(obj)
            dates = tracking.read(current, with_digests=True)
            version = CurrentValues(repo_clone.__of__(obj.__parent__))
            storage.write(repo_clone, _after_a_revert(dates, current, version))
            # A version has the bytes of its pictures, but not those of their scales.
            forget_scaled_files(repo_clone)
        return [], [], {}


def _after_a_revert(
    dates: ArticleDates, current: CurrentValues, version: CurrentValues
) -> ArticleDates:
    """Return the dates with the version's Publishing Date.

    A draft gets the choice of that date back. An article that has appeared gets the
    date back with which visitors saw the version, and otherwise it keeps its date.
    """
    publication, seen = dates.publication, None
    is_chosen = _has_chosen_date(version, publication.copy)
    has_same_date = rule.same_minute(version.effective, current.effective)
    # A revert leaves alone what the version has no attribute for.
    if not has_same_date and "effective_date" in vars(version.item):
        saved = version.snapshot.saved
        seen = rule.of_a_version(dates.earlier, saved, version.effective)
        is_draft = publication.date is None
        dates = changes.with_publishing_date(
            dates, current.periods, now(), version.effective, is_draft and is_chosen
        )
        publication = dates.publication

    if seen is not None:
        publication = publication._replace(
            chosen=None, date=seen.date, basis=seen.basis, copy=seen.copy
        )
    elif is_chosen and publication.date is not None:
        publication = _redated_if_unchanged(publication, version)
    elif publication.copy is not None and not is_chosen and not has_same_date:
        # The date that made this copy news was chosen for a later version.
        copy = publication.copy._replace(is_redated=False)
        publication = publication._replace(chosen=None, copy=copy)
    return dates._replace(publication=publication)


def _has_chosen_date(version: CurrentValues, copy: rule.Copy | None) -> bool:
    """Return whether a Publishing Date is neither Plone's nor an original's."""
    if copy is not None:
        copied = version.history[0].time - rule.MINUTE
        if (version.effective or 0) <= max(copied, copy.original_date):
            return False
    return version.publication_from_history().chosen is not None


def _redated_if_unchanged(
    publication: rule.Publication, version: CurrentValues
) -> rule.Publication:
    """Keep a copy news if its date was chosen while it had the original's text."""
    copy, digests = publication.copy, version.full_snapshot.digests
    if copy is None or digests is None or digests.text != copy.original_text:
        return publication
    return publication._replace(copy=copy._replace(is_redated=True))


def add_modifier() -> None:
    """Register the modifier with the site's versioning."""
    modifiers = api.portal.get_tool("portal_modifier")
    if MODIFIER_ID not in modifiers:
        modifiers.register(MODIFIER_ID, RetainDates())
        modifiers.edit(MODIFIER_ID, enabled=True, condition="python:True")


def remove_modifier() -> None:
    """Take the modifier out again."""
    modifiers = api.portal.get_tool("portal_modifier")
    if MODIFIER_ID in modifiers:
        modifiers.unregister(MODIFIER_ID)
