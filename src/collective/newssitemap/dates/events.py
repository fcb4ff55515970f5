"""What happens to an article that its reindexing alone would not tell."""

from Acquisition import aq_base
from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.dates import changes
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import storage
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.times import now
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from typing import Any
from zope.component import adapter
from zope.lifecycleevent.interfaces import IObjectCopiedEvent
from zope.lifecycleevent.interfaces import IObjectModifiedEvent
from zope.lifecycleevent.interfaces import IObjectMovedEvent


@adapter(IDexterityContent, IObjectModifiedEvent)
def date_entered(item: DexterityContent, event: IObjectModifiedEvent) -> None:
    """Store that a person entered the Publishing Date, in the edit form or by REST."""
    fields = {
        name.rpartition(".")[2]
        for description in event.descriptions or ()
        for name in getattr(description, "attributes", ())
    }
    if "effective" not in fields or not is_article(item):
        return
    stored = storage.read(item)
    is_being_imported = stored is not None and stored.snapshot is None
    if not is_being_imported:
        tracking.update(CurrentValues(item), entered=True)


@adapter(IDexterityContent, IObjectCopiedEvent)
def copied(copy: DexterityContent, event: IObjectCopiedEvent) -> None:
    """Give a copy the present dates of its original. See `copies` for the rest."""
    original = _original_of(copy, event)
    if IDexterityContent.providedBy(original) and is_article(original):
        dates = tracking.read(CurrentValues(original), with_digests=True)
        storage.write(copy, dates._replace(copied=now()))


def checked_in(event: Any) -> None:
    """Take the working copy's Publishing Date. It counts if it was chosen there."""
    if not is_article(event.baseline):
        return
    baseline, copy = CurrentValues(event.baseline), CurrentValues(event.object)
    dates = tracking.read(baseline, with_digests=True)
    if not rule.same_minute(copy.effective, baseline.effective):
        publication = tracking.read(copy).publication
        has_counted = publication.basis is rule.Basis.PUBLISHING_DATE
        is_chosen = has_counted or publication.chosen is not None
        dates = changes.with_publishing_date(
            dates, baseline.periods, now(), copy.effective, is_chosen
        )
    storage.write(event.baseline, dates)


@adapter(IDexterityContent, IObjectMovedEvent)
def moved(item: DexterityContent, event: IObjectMovedEvent) -> None:
    """Store that an article without dates lay in a private folder until its move."""
    is_move = item is event.object and event.oldName and event.newName
    if is_move and is_article(item) and storage.read(item) is None:
        before = CurrentValues(aq_base(item).__of__(event.oldParent))
        if before.publication_from_history().private:
            storage.write(item, tracking.read(before, with_digests=True))


def _original_of(copy: DexterityContent, event: IObjectCopiedEvent) -> Any:
    """Return a copy's original. For an item in a folder, the event names the folder."""
    names = []
    for each in tree.containers(copy):
        if aq_base(each) is aq_base(event.object):
            break
        names.append(each.getId())
    return tree.item_below(event.original, "/".join(reversed(names)))
