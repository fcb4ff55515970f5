"""The plan for the articles: their Google News values, and the blackouts."""

from collections.abc import Iterator
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors.article import ArticleFields
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.migration import log
from collective.newssitemap.migration.oldsite import news_fields
from collective.newssitemap.migration.plan import steps
from collective.newssitemap.migration.plan import wording
from collective.newssitemap.migration.plan.steps import Line
from collective.newssitemap.migration.plan.steps import remark
from collective.newssitemap.tools.export.items import OldItem
from dataclasses import dataclass
from functools import partial
from typing import Any


EXCLUDED = {"news_exclude": True}


@dataclass
class ArticlesPlan(steps.Plan):
    """Fills a field only while it is empty and no migration has dealt with it."""

    # The content types of the settings, before this run and after it
    types_before: set[str]
    types_after: set[str]

    def __post_init__(self) -> None:
        # Choosing a type in the settings gives it the behavior.
        added = self.types_after - self.types_before
        self._types_without_behavior = self.new.types_without_behavior() - added
        self._filled_types: set[str] = set()
        # The type of each article that this run no longer excludes, by path
        self._included_again: dict[str, str] = {}

    def values(self, item: OldItem) -> Iterator[Line]:
        """Yield the lines for one item of the export."""
        if not (item.fields or self.old.covering(item)):
            return
        wanted, invalid = news_fields(item)
        path = self.new.find(item.path, item.uid)
        if not path:
            path = item.path
            yield remark(path, wording.NOT_FOUND, steps.article_values(wanted) or "—")
        elif wanted:
            yield from self._fill(path, wanted)
        if invalid:
            yield remark(path, wording.INVALID, invalid)
        if item.fields.get("canonical_link"):
            yield remark(path, wording.CANONICAL_LINK, item.fields["canonical_link"])
        for values in _disagreements(wanted, self.old.repeats_of(item)):
            yield remark(path, wording.EXPORTS_DIFFER, values)

    def blackouts(self, has_new_sitemap: bool, has_content: bool) -> Iterator[Line]:
        """Exclude what every known Sitemap hid, and include what one of them listed.

        An article that is in no export is judged as it is today. So it is judged only
        when a run brings something new, and what editors do later is left alone.
        """
        exported = {}
        for _old_path, item in sorted(self.old.named.items()):
            path = self.new.find(item.path, item.uid)
            if path:
                exported[path] = item
            elif self.old.hiding(item):
                values = steps.article_values(EXCLUDED)
                yield remark(item.path, wording.NOT_FOUND, values)
        for path, found in sorted((self._unexported() | exported).items()):
            hiding = self.old.hiding(found) if found else []
            is_due = has_new_sitemap or path in exported
            if found and hiding and len(hiding) == len(self.old.covering(found)):
                if is_due or not has_content:
                    yield from self._fill(path, EXCLUDED)
                continue
            if is_due or self.log.has_changes:
                yield from self._undo_blackout(path)
            if hiding:
                yield remark(path, wording.PARTLY_BLACKED_OUT, hiding)

    def unused_behaviors(self) -> Iterator[Line]:
        """Take the behavior from the types that only an earlier run needed it for."""
        types = {*self.types_before, *self._included_again.values()} - self.types_after
        for name in sorted(types - self._filled_types - self._types_without_behavior):
            if not self.log.enabled_behavior(name):
                continue
            with_values = self.new.paths_with_values(name)
            if all(path in self._included_again for path in with_values):
                yield self._switch_behavior(name, on=False)

    def _unexported(self) -> dict[str, OldItem | None]:
        """Return the site's items that have or had one of the blackouts' ids, by path.

        The value is the item under the path that was hidden, or None. An article can
        have had several paths. One that an export gives to other content is ignored.
        """
        found: dict[str, OldItem | None] = {}
        for path, item in self.new.items_named(self.old.blacked_out_ids):
            found.setdefault(path, None)
            is_hidden = item.path not in self.old.named and self.old.hiding(item)
            if is_hidden and found[path] is None:
                found[path] = item
        return found

    def _fill(self, path: str, wanted: dict[str, Any]) -> Iterator[Line]:
        article = self.new.item(path)
        fields = ArticleFields(article)
        done = self.log.fields(article)
        to_set = {}
        for name, value in wanted.items():
            present = getattr(fields, name)
            if not present and name not in done:
                to_set[name] = value
            elif steps.differ(present, value):
                yield steps.kept(path, IArticle.get(name), present, value)
        if to_set:
            self._filled_types.add(article.portal_type)
            if article.portal_type in self._types_without_behavior:
                self._types_without_behavior.remove(article.portal_type)
                yield self._switch_behavior(article.portal_type, on=True)
            yield self._set_fields(path, to_set)
        if to_set == EXCLUDED:
            done.add(log.BY_BLACKOUT)
        self.log.note_fields(article, {*done, *wanted})

    def _undo_blackout(self, path: str) -> Iterator[Line]:
        """Include an article again, if it was a run that excluded it."""
        article = self.new.item(path)
        if article is None:
            return
        done = self.log.fields(article)
        if log.BY_BLACKOUT in done and ArticleFields(article).news_exclude:
            self._included_again[path] = article.portal_type
            yield self._set_fields(path, {"news_exclude": False})
            self.log.note_fields(article, done - {log.BY_BLACKOUT, *EXCLUDED})

    def _set_fields(self, path: str, values: dict[str, Any]) -> Line:
        text = steps.article_values(values)
        do = partial(self.new.set_fields, path, values)
        return self.change(path, wording.SET_FIELDS, do, values=text)

    def _switch_behavior(self, name: str, on: bool) -> Line:
        self.log.note_behavior(name, on)
        title = steps.shown(ISettings.get("portal_types"), [name])
        words = wording.ENABLE_BEHAVIOR if on else wording.DISABLE_BEHAVIOR
        do = partial(self.new.switch_behavior, name, on)
        return self.change("/", words, do, name=title)


def _disagreements(wanted: dict[str, Any], repeats: list[OldItem]) -> list[str]:
    """Return the values in which later files differ from an article's first one."""
    texts = []
    for repeat in repeats:
        values, _invalid = news_fields(repeat)
        others = {
            name: value
            for name, value in values.items()
            if name in wanted and steps.differ(wanted[name], value)
        }
        if others:
            texts.append(steps.article_values(others))
    return list(dict.fromkeys(texts))
