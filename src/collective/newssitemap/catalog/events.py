"""What happens to content that the catalog alone would not tell."""

from collective.newssitemap.catalog import renewal
from collective.newssitemap.catalog.datelog import current_log
from collective.newssitemap.catalog.datelog import is_chosen
from collective.newssitemap.catalog.datelog import stored_log
from collective.newssitemap.catalog.datelog import write_log
from collective.newssitemap.catalog.publicationdate import AUTOMATIC
from collective.newssitemap.catalog.publicationdate import CHOSEN
from collective.newssitemap.catalog.publicationdate import DateChange
from collective.newssitemap.catalog.publicationdate import FOUND
from collective.newssitemap.catalog.publicationdate import INHERITED
from collective.newssitemap.catalog.publicationdate import same_minute
from collective.newssitemap.catalog.times import now
from collective.newssitemap.catalog.times import seconds
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import is_installed
from OFS.interfaces import IObjectClonedEvent
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from Products.CMFCore.indexing import processQueue
from Products.CMFCore.interfaces import IFolderish
from Products.DCWorkflow.interfaces import IBeforeTransitionEvent
from typing import Any
from zope.component import adapter
from zope.lifecycleevent.interfaces import IObjectAddedEvent
from zope.lifecycleevent.interfaces import IObjectModifiedEvent
from zope.lifecycleevent.interfaces import IObjectMovedEvent


@adapter(IDexterityContent, IObjectAddedEvent)
def start_log(item: DexterityContent, event: IObjectAddedEvent) -> None:
    """A new article's log begins with the date that it came with."""
    if is_article(item) and not stored_log(item):
        write_log(item, [DateChange(now(), seconds(item.effective), FOUND)])
        renewal.schedule(item)


@adapter(IDexterityContent, IObjectClonedEvent)
def restart_log(item: DexterityContent, event: IObjectClonedEvent) -> None:
    """A copy is a new article, and nobody chose its date."""
    if is_article(item):
        write_log(item, [DateChange(now(), seconds(item.effective), INHERITED)])
        renewal.schedule(item)


@adapter(IDexterityContent, IObjectModifiedEvent)
def log_edit(item: DexterityContent, event: IObjectModifiedEvent) -> None:
    """The edit form and REST name the fields that a person changed."""
    if is_article(item):
        fields = {
            name.rpartition(".")[2]
            for description in event.descriptions or ()
            for name in getattr(description, "attributes", ())
        }
        renewal.log_date(item, chosen="effective" in fields)
        renewal.schedule(item)


@adapter(IDexterityContent, IBeforeTransitionEvent)
def log_before_transition(item: DexterityContent, event: Any) -> None:
    """An embargo that comes with a transition must not count as set after it."""
    if event.transition is not None and is_article(item):
        renewal.log_date(item)


def log_checkin(event: Any) -> None:
    """Check-in brings the working copy's date. Only its log knows who set that."""
    article = event.baseline
    if not is_article(article):
        return
    log, date = current_log(article), seconds(event.object.effective)
    if not same_minute(date, log[-1].date):
        source = CHOSEN if is_chosen(event.object) else AUTOMATIC
        write_log(article, [*log, DateChange(now(), date, source)])


@adapter(IDexterityContent, IObjectMovedEvent)
def finish_move(item: DexterityContent, event: IObjectMovedEvent) -> None:
    """The indexing queue remembers one old path per item.

    After a second move, as in api.content.move with an id, the first path would
    stay in the catalog, and in the sitemap.
    """
    is_move = item is event.object and event.oldName and event.newName
    if (
        is_move
        and is_installed(item)
        and (IFolderish.providedBy(item) or is_article(item))
    ):
        processQueue()
