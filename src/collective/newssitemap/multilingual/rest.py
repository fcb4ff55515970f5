"""Translations that are made by a POST with `translation_of`, as Volto sends it."""

from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.multilingual.fields import copy_values
from collective.newssitemap.multilingual.fields import first_values
from plone import api
from plone.app.multilingual.events import ITranslationRegisteredEvent
from plone.app.uuid.utils import uuidToObject
from plone.restapi.deserializer import json_body
from plone.restapi.services import Service
from plone.restapi.services.content.add import FolderPost
from typing import Any
from zExceptions import BadRequest
from zope.component import adapter
from zope.globalrequest import getRequest


class FirstValues(Service):
    """Gives a front end the defaults of its form for a translation in this folder."""

    def reply(self) -> dict[str, Any]:
        """Return the values, to someone who may view the original."""
        uid = str(self.request.form.get("translation_of", ""))
        original = uuidToObject(uid, unrestricted=True)
        if original is None or not api.user.has_permission("View", obj=original):
            raise BadRequest(
                "translation_of is not the UID of an item that you may view"
            )
        return {
            "@id": f"{self.context.absolute_url()}/@news-sitemap-translation",
            "values": first_values(original, self.context),
        }


@adapter(ITranslationRegisteredEvent)
def copy_to_posted_translation(event: ITranslationRegisteredEvent) -> None:
    """Set the first values, except for those that the POST has sent.

    The event also fires when an editor or an import links two items that exist
    already. Those stay as they are.
    """
    request = getRequest()
    if request is None or not isinstance(request.get("PUBLISHED"), FolderPost):
        return
    posted = json_body(request)
    if posted.get("translation_of") and is_installed(event.target):
        copy_values(event.object, event.target, posted)
