from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.listing.verdict import as_datetime
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.status.explanation import Explanation
from collective.newssitemap.status.health import run_checks
from collective.newssitemap.status.overview import explain_item
from collective.newssitemap.status.overview import GROUPS
from collective.newssitemap.status.overview import Overview
from collective.newssitemap.status.recipes import proxy_rule
from plone.restapi.batching import HypermediaBatch
from plone.restapi.serializer.converters import json_compatible
from plone.restapi.services import Service
from typing import Any
from zExceptions import BadRequest


class ArticleStatus(Service):
    def reply(self) -> dict[str, Any]:
        return _article(explain_item(self.context, self.request))


class SiteStatus(Service):
    def reply(self) -> dict[str, Any]:
        group = self.request.form.get("group")
        if group and group not in GROUPS:
            raise BadRequest(f"group must be one of {', '.join(GROUPS)}")
        overview = Overview(self.request)
        groups = overview.groups(str(self.request.form.get("title", "")))
        verdicts = [
            v for name in groups if group in (None, "", name) for v in groups[name]
        ]
        batch = HypermediaBatch(self.request, verdicts)
        return {
            "@id": batch.canonical_url,
            "sitemaps": [f"{url}/{NAME}" for url in overview.site.roots],
            "checks": [
                json_compatible({"ok": not check.problems, **check._asdict()})
                for check in run_checks(overview)
            ],
            "sections": [
                {"@id": self.request.physicalPathToURL(path), "title": title}
                | choices._asdict()
                for path, title, choices in overview.sections
            ],
            "proxy_rule": proxy_rule(
                overview.site, self.request.environ["SERVER_PORT"]
            ),
            "totals": {name: len(members) for name, members in groups.items()},
            "items": [_article(overview.explain(verdict)) for verdict in batch],
            "items_total": batch.items_total,
            "batching": batch.links,
        }


def _article(explanation: Explanation) -> dict[str, Any]:
    verdict, reason, values = (
        explanation.verdict,
        explanation.reason,
        explanation.values,
    )
    return {
        "@id": f"{explanation.url}/@news-sitemap-status",
        "title": explanation.title,
        "listed": reason is None,
        "reason": reason and reason.value,
        "message": explanation.sentence,
        "until": None if reason else write_date(as_datetime(verdict.until)),
        "values": {each.name: each.value for each in values},
        "sources": {each.name: each.source for each in values},
        "invalid": verdict.own.invalid,
    }
