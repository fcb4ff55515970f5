"""What the parts of a plan share: its lines, in the words of the forms."""

from collections.abc import Callable
from collections.abc import Mapping
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import vocabularies
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.migration.log import MigrationLog
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.plan import wording
from dataclasses import dataclass
from plone import api
from typing import Any
from typing import NamedTuple
from zope.schema.interfaces import IChoice


class Line(NamedTuple):
    """A change, or else a remark, at a path that starts at the site."""

    path: str
    text: str
    is_change: bool = False


@dataclass
class Plan:
    """Compares the sites. It changes the new one only through `change`."""

    old: OldSite
    new: NewSite
    log: MigrationLog
    apply: bool

    def change(
        self, path: str, words: tuple[str, str], do: Callable[[], object], **values: str
    ) -> Line:
        """Return the line for a change. Make it now if the plan is being applied."""
        planned, done = words
        if not self.apply:
            return Line(path, say(planned, **values), is_change=True)
        do()
        return Line(path, say(done, **values), is_change=True)


def differ(one: object, other: object) -> bool:
    """Return whether two values of a field differ in more than their order."""
    return set(items(one)) != set(items(other))


def remark(path: str, message: str, value: object = "", **more: object) -> Line:
    """Return a line that says what does not come across, and what to do."""
    if isinstance(value, list | tuple):
        value = ", ".join(value)
    return Line(path, say(message, value=value, **more))


def kept(path: str, field: Any, present: object, wanted: object) -> Line:
    """Return the remark that a field keeps what someone has set on this site."""
    value, stays = shown(field, wanted), shown(field, present)
    return remark(path, wording.KEPT, value, name=say(field.title), kept=stays)


def shown(field: Any, value: object) -> str:
    """Return a field's value as text, with the titles of its choices."""
    if isinstance(value, bool):
        return say(_("Yes") if value else _("No"))
    choice = getattr(field, "value_type", field)
    names = items(value)
    if IChoice.providedBy(choice):
        vocabulary = choice.bind(api.portal.get()).vocabulary
        names = [_title(vocabulary, name) for name in names]
    return ", ".join(names) or say(wording.EMPTY)


def article_values(values: Mapping[str, object]) -> str:
    """Return values of the article behavior as text, each after its label."""
    pairs = ((IArticle.get(name), value) for name, value in values.items())
    return "; ".join(
        f"{say(field.title)}: {shown(field, value)}" for field, value in pairs
    )


def _title(vocabulary: Any, name: str) -> str:
    if name not in vocabulary:
        return name
    title = vocabulary.getTerm(name).title or name
    if title == vocabularies.LABELS.get(name):
        return vocabularies.short_labels([name])
    return say(title)
