"""@news-sitemap-status and @news-sitemap-repair."""

from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.status import health
from collective.newssitemap.status import snippets
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.explanation import Explanation
from collective.newssitemap.status.explanation import require_status_access
from collective.newssitemap.status.explanation import section_summary
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.overview import GROUPS
from datetime import datetime
from plone.protect.interfaces import IDisableCSRFProtection
from plone.restapi.batching import HypermediaBatch
from plone.restapi.deserializer import json_body
from plone.restapi.services import Service
from typing import Any
from zExceptions import BadRequest
from zope.interface import alsoProvides


class ArticleStatus(Service):
    """The verdict, the advice and the values."""

    def reply(self) -> dict[str, Any]:
        """Return the status, to the article's owners, editors and reviewers."""
        return _article(_explain(self))


class SiteStatus(Service):
    """Health, a batch of articles, and the sections."""

    def reply(self) -> dict[str, Any]:
        """Return the site's status.

        `group` and `title` narrow the articles. `checks=false` leaves the checks out.
        """
        form = self.request.form
        group = form.get("group")
        if group and group not in GROUPS:
            raise BadRequest(f"group must be one of {', '.join(GROUPS)}")
        overview = health.Site(self.request, _links())
        groups = overview.groups(str(form.get("title", "")))
        if group:
            paths = groups[group]
        else:
            paths = [path for name in GROUPS for path in groups[name]]
        batch = HypermediaBatch(self.request, paths)
        reply = {
            "@id": batch.canonical_url,
            "sitemaps": overview.sitemaps.urls,
            "sections": [
                {
                    "@id": self.request.physicalPathToURL(section.path),
                    "title": section.title,
                    "summary": section_summary(section),
                    **section.values._asdict(),
                }
                for section in overview.sections
            ],
            "proxy_rule": snippets.proxy_rule(overview.sitemaps, self.request),
            "cron_lines": snippets.cron_lines(overview.sitemaps),
            "scan_report": health.scan_sentence(),
            "totals": {name: len(members) for name, members in groups.items()},
            "items": [_article(each) for each in overview.explain(batch)],
            "items_total": batch.items_total,
        }
        if form.get("checks") != "false":
            checks = health.run_checks(overview)
            reply["summary"] = _plain(health.summary_of(checks))
            reply["checks"] = _plain(checks)
            reply["checks_passed"] = health.passed_sentence(checks)
        if batch.links:
            reply["batching"] = batch.links
        return reply


class ArticleRepair(Service):
    """Does what a button in an article's status says."""

    def reply(self) -> Any:
        """Do the repair that the body names."""
        alsoProvides(self.request, IDisableCSRFProtection)
        if not _explain(self).repair(json_body(self.request).get("repair")):
            raise BadRequest(say(_("The article's status does not offer this repair.")))
        return self.reply_no_content()


class SiteRepair(Service):
    """Does what the button of a health check says."""

    def reply(self) -> Any:
        """Do the repair of the check that the body names."""
        alsoProvides(self.request, IDisableCSRFProtection)
        check = json_body(self.request).get("check")
        health.repair(health.Site(self.request, _links()), check)
        return self.reply_no_content()


def _explain(service: Service) -> Explanation:
    item, request = service.context, service.request
    require_status_access(item)
    return Explanation(item, HostSitemaps(request), Clock(request), _links())


def _links() -> Links:
    return Links(volto=read_settings().headless)


def _article(explanation: Explanation) -> dict[str, Any]:
    status, details = explanation.status, explanation.details
    return {
        "@id": f"{explanation.url}/@news-sitemap-status",
        "url": explanation.url,
        "title": explanation.title,
        "listed": status.listed,
        "reason": status.reason.value if status.reason else None,
        "message": explanation.sentence,
        "brief": explanation.brief,
        "group": explanation.group,
        "reasons": _plain(explanation.reasons),
        "published": _date(status.published),
        "until": _date(status.until),
        "sitemap": status.sitemap,
        "picture": _plain(explanation.preview),
        "advice": _plain(explanation.advice),
        "details_heading": explanation.details_heading,
        "details": _plain(details),
        "values": {each.name: each.value for each in details},
        "sources": {each.name: each.source for each in details},
        "invalid": explanation.article.verdict.record.article.invalid,
    }


def _date(moment: datetime | None) -> str | None:
    if moment is None:
        return None
    return write_date(moment)


def _plain(value: Any) -> Any:
    """Turn named tuples into dicts without their functions. JSON would make lists."""
    if hasattr(value, "_asdict"):
        fields = value._asdict().items()
        return {name: _plain(each) for name, each in fields if not callable(each)}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value
