"""Translations that are made by a POST with `translation_of`, as Volto sends it."""

from collective.newssitemap.multilingual.fields import copy_values
from plone.app.multilingual.events import ITranslationRegisteredEvent
from plone.restapi.deserializer import json_body
from plone.restapi.services.content.add import FolderPost
from zope.component import adapter
from zope.globalrequest import getRequest


@adapter(ITranslationRegisteredEvent)
def copy_to_posted_translation(event: ITranslationRegisteredEvent) -> None:
    """Copy the original's values, except for those that the POST has sent.

    The event also fires when an editor or an import links two items that exist
    already. Those stay as they are.
    """
    request = getRequest()
    if request is None or not isinstance(request.get("PUBLISHED"), FolderPost):
        return
    posted = json_body(request)
    if posted.get("translation_of"):
        copy_values(event.object, event.target, posted)
