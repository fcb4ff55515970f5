"""What happens to content that the catalog alone would not tell."""

from Acquisition import aq_base
from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from itertools import takewhile
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from Products.CMFCore.indexing import processQueue
from Products.CMFCore.interfaces import IFolderish
from typing import Any
from zope.component import adapter
from zope.lifecycleevent.interfaces import IObjectCopiedEvent
from zope.lifecycleevent.interfaces import IObjectModifiedEvent
from zope.lifecycleevent.interfaces import IObjectMovedEvent


@adapter(IDexterityContent, IObjectModifiedEvent)
def date_entered(item: DexterityContent, event: IObjectModifiedEvent) -> None:
    """The edit form and REST name the fields that a person changed."""
    fields = {
        name.rpartition(".")[2]
        for description in event.descriptions or ()
        for name in getattr(description, "attributes", ())
    }
    if "effective" in fields and is_article(item):
        stored = tracking.stored(item)
        if not stored or stored.seen:  # Not during an import
            tracking.update(CurrentValues(item), entered=True)


@adapter(IDexterityContent, IObjectCopiedEvent)
def copied(copy: DexterityContent, event: IObjectCopiedEvent) -> None:
    """Also called for each item in a copied folder, while `event` names the folder."""
    top = aq_base(event.object)
    inside = takewhile(lambda each: aq_base(each) is not top, tree.containers(copy))
    path = "/".join(reversed([each.getId() for each in inside]))
    original = tree.item_below(event.original, path)
    if IDexterityContent.providedBy(original) and is_article(original):
        tracking.write(copy, tracking.of_a_copy(original))


def checked_in(event: Any) -> None:
    """Check-in brings the working copy's date. It counts if it was chosen there."""
    if is_article(event.baseline):
        copy = CurrentValues(event.object)
        dating = tracking.read(copy).dating
        chosen = bool(dating.chosen) or dating.basis is rule.Basis.PUBLISHING_DATE
        tracking.write(
            event.baseline, tracking.with_date_of(event.baseline, copy, chosen)
        )


@adapter(IDexterityContent, IObjectMovedEvent)
def moved(item: DexterityContent, event: IObjectMovedEvent) -> None:
    """Keep what a move would lose."""
    is_move = item is event.object and event.oldName and event.newName
    if not is_move or not is_installed(item):
        return
    if is_article(item) and not tracking.stored(item):
        # Later, nothing would tell that it lay in a private folder.
        before = CurrentValues(aq_base(item).__of__(event.oldParent))
        if before.dating().closed:
            tracking.write(item, tracking.read(before))
    if is_article(item) or IFolderish.providedBy(item):
        # The queue remembers one old path per item. After a second move, as in
        # api.content.move with an id, the first path would stay in the catalog.
        processQueue()
