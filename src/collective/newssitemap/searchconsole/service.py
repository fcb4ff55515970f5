"""The REST service @news-sitemap-google."""

from collective.newssitemap.searchconsole import inquiries
from collective.newssitemap.searchconsole.readiness import readiness
from collective.newssitemap.status.explanation import require_status_access
from dataclasses import asdict
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import DexterityContent
from plone.restapi.deserializer import json_body
from plone.restapi.exceptions import DeserializationError
from plone.restapi.serializer.converters import json_compatible
from plone.restapi.services import Service
from typing import Any
from zExceptions import BadRequest


class Ask(Service):
    """Google's answer about the sitemaps or about an article."""

    def reply(self) -> dict[str, Any]:
        """Return Google's answer. A failure is an answer too, with status 200.

        With `ask=false`, only say whether Google can be asked.
        """
        if self.request.form.get("ask") == "false":
            if not IPloneSiteRoot.providedBy(self.context):
                require_status_access(self.context)
            return readiness(self.context, self.request)._asdict()
        return _serialize(self.context, inquiries.ask(self.context, self.request))


class Submit(Service):
    """Submits a sitemap to Search Console."""

    def reply(self) -> dict[str, Any]:
        """Submit the sitemap that the body names, and return Google's answer."""
        # Against CSRF: another site's form can reach ++api++, but not with this type.
        content_type = self.request.getHeader("Content-Type", "")
        if not content_type.startswith("application/json"):
            raise BadRequest("Content-Type must be application/json.")
        try:
            sitemap = json_body(self.request).get("sitemap")
        except DeserializationError:
            raise BadRequest("The body must be a JSON object.") from None
        return _serialize(self.context, inquiries.submit_sitemap(self.request, sitemap))


def _serialize(context: DexterityContent, reply: inquiries.Reply) -> dict[str, Any]:
    body = {"@id": f"{context.absolute_url()}/@news-sitemap-google", **asdict(reply)}
    figures = body.pop("figures")
    return json_compatible(body | figures)
