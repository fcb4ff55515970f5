"""The plan for the articles: their Google News values, and the blackouts."""

from collections.abc import Iterator
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.migration.log import MigrationLog
from collective.newssitemap.migration.newsite import news_tab
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.newsite import set_fields
from collective.newssitemap.migration.oldsite import news_fields
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.plan import remarks
from collective.newssitemap.migration.plan.labels import article_values
from collective.newssitemap.migration.plan.labels import label
from collective.newssitemap.migration.plan.labels import shown
from collective.newssitemap.migration.plan.steps import Change
from collective.newssitemap.migration.plan.steps import LogEntry
from collective.newssitemap.migration.plan.steps import remark
from collective.newssitemap.migration.plan.steps import Step
from collective.newssitemap.tools.export.items import OldItem
from functools import partial
from typing import Any


class ArticlesPlan:
    """Fills a field only while it is empty and no migration has dealt with it."""

    def __init__(
        self, old: OldSite, new: NewSite, log: MigrationLog, added_types: set[str]
    ) -> None:
        """`added_types` get the Google News tab from the settings' part of the plan."""
        self._old, self._new, self._log = old, new, log
        with_tab = {*types_with(ARTICLE_BEHAVIOR), *added_types}
        self._without_tab = new.choices("portal_types") - with_tab

    def steps(self, item: OldItem) -> Iterator[Step]:
        """The steps for one item of the old site."""
        covering = self._old.covering(item)
        if item.portal_type == "Sitemap" or not (covering or any(item.fields.values())):
            return
        wanted, invalid = news_fields(item)
        hiding = [each.path for each in covering if each.blacks_out(item)]
        if hiding and len(hiding) == len(covering):
            wanted["news_exclude"] = True

        if path := self._new.find(item.path, item.uid):
            yield from self._fields(path, wanted)
        else:
            path = item.path
            yield remark(path, remarks.NOT_FOUND, article_values(wanted) or "—")
        if invalid:
            yield remark(path, remarks.INVALID, invalid)
        if hiding and "news_exclude" not in wanted:
            yield remark(path, remarks.PARTLY_BLACKED_OUT, hiding)
        if link := item.fields.get("canonical_link"):
            yield remark(path, remarks.CANONICAL_LINK, link)

    def _fields(self, path: str, wanted: dict[str, Any]) -> Iterator[Step]:
        if not wanted:
            return
        article, to_set = self._new.item(path), {}
        for name, value in wanted.items():
            present = getattr(news_tab(article), name)
            if not present and not self._log.has_field(article, name):
                to_set[name] = value
            elif set(items(present)) != set(items(value)):
                field = IArticle.get(name)
                kept, old = shown(field, present), shown(field, value)
                yield remark(path, remarks.KEPT, old, name=label(field), kept=kept)
        if to_set:
            yield from self._tab(article.portal_type)
            text = say(_("Set ${values}"), values=article_values(to_set))
            yield Change(path, text, partial(set_fields, article, to_set))
        yield LogEntry(partial(self._log.add_fields, article, wanted))

    def _tab(self, portal_type: str) -> Iterator[Step]:
        if portal_type in self._without_tab:
            self._without_tab.remove(portal_type)
            name = shown(ISettings.get("portal_types"), [portal_type])
            text = say(_("Give the type ${name} the Google News tab"), name=name)
            yield Change(
                "/", text, partial(enable_behavior, ARTICLE_BEHAVIOR, [portal_type])
            )
