"""Translations that are made in Classic UI, or by plone.app.multilingual's API."""

from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.multilingual.fields import copy_values
from collective.newssitemap.multilingual.fields import first_values
from collective.newssitemap.multilingual.fields import ICopiedField
from plone import api
from plone.app.multilingual.dx.form import ValueBase
from plone.app.multilingual.events import IObjectTranslatedEvent
from plone.app.multilingual.manager import TranslationManager
from plone.app.uuid.utils import uuidToObject
from plone.dexterity.content import DexterityContent
from plone.uuid.interfaces import IUUID
from z3c.form.interfaces import NO_VALUE
from zope.component import adapter
from zope.globalrequest import getRequest


@adapter(None, IBrowserLayer, None, ICopiedField, None)
class OriginalValue(ValueBase):
    """Fills a field in the add form of a translation."""

    def get(self) -> object:
        """Return the translation's first value, or on any other form the default."""
        original = self._original()
        value = self.field.default
        if original is not None:
            values = first_values(original, self.context)
            value = values.get(self.field.__name__, value)
        if value is None:
            return NO_VALUE
        return value

    def _original(self) -> DexterityContent | None:
        info = getattr(self.request, "translation_info", {})
        if "tg" not in info:
            return None
        manager = TranslationManager(info["tg"])
        original = manager.get_translation(info["source_language"])
        # Plone opens this form for any UID, whoever asks.
        if original is None or not api.user.has_permission("View", obj=original):
            return None
        return original


@adapter(IObjectTranslatedEvent)
def copy_to_translation(event: IObjectTranslatedEvent) -> None:
    """Set the first values, except for those that the add form has sent."""
    if event.object is None or not is_installed(event.object):
        return
    # The add form's `event.target` has no acquisition wrapper, and so no folder.
    translation = uuidToObject(IUUID(event.target), unrestricted=True)
    copy_values(event.object, translation, _submitted_fields(event.language))


def _submitted_fields(language: str) -> set[str]:
    """Return the fields that the add form for this language has sent, if it was used.

    A site's own code may translate an item while any other form is saved.
    """
    request = getRequest()
    info = getattr(request, "translation_info", {})
    if info.get("target_language") != language:
        return set()
    # An unticked checkbox sends only form.widgets.IArticle.NAME-empty-marker.
    return {
        key.rpartition(".")[2].removesuffix("-empty-marker") for key in request.form
    }
