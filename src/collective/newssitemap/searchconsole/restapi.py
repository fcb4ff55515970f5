"""@news-sitemap-google."""

from collective.newssitemap.searchconsole.inquiries import ask_about_article
from collective.newssitemap.searchconsole.inquiries import ask_about_site
from collective.newssitemap.searchconsole.inquiries import Result
from collective.newssitemap.searchconsole.inquiries import submit_sitemap
from dataclasses import asdict
from plone.dexterity.content import DexterityContent
from plone.restapi.deserializer import json_body
from plone.restapi.exceptions import DeserializationError
from plone.restapi.serializer.converters import json_compatible
from plone.restapi.services import Service
from typing import Any
from zExceptions import BadRequest


class SiteAnswer(Service):
    """Google's answer about the sitemaps."""

    def reply(self) -> dict[str, Any]:
        """A failure is an answer too, with status 200."""
        return _serialize(self.context, ask_about_site(self.request))


class ArticleAnswer(Service):
    """Google's answer about an article."""

    def reply(self) -> dict[str, Any]:
        """A failure is an answer too, with status 200."""
        return _serialize(self.context, ask_about_article(self.context, self.request))


class Submit(Service):
    """Submits a sitemap to Search Console."""

    def reply(self) -> dict[str, Any]:
        """The body names the sitemap."""
        # Against CSRF: another site's form can reach ++api++, but not with this type.
        if not self.request.getHeader("Content-Type", "").startswith(
            "application/json"
        ):
            raise BadRequest("Content-Type must be application/json.")
        try:
            sitemap = json_body(self.request).get("sitemap")
        except DeserializationError:
            raise BadRequest("The body must be a JSON object.") from None
        return _serialize(self.context, submit_sitemap(self.request, sitemap))


def _serialize(context: DexterityContent, result: Result) -> dict[str, Any]:
    reply = {"@id": f"{context.absolute_url()}/@news-sitemap-google", **asdict(result)}
    figures = reply.pop("figures")
    return json_compatible(reply | figures)
