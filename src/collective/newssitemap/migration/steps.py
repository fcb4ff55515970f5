"""The lines of a plan. Paths start at the site's root."""

from collective.newssitemap.i18n import _
from dataclasses import dataclass
from typing import Any
from zope.i18nmessageid import Message


def shown(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def fill(message: Message, **mapping: Any) -> Message:
    return Message(message, mapping={name: shown(v) for name, v in mapping.items()})


@dataclass(frozen=True)
class Step:
    path: str

    @property
    def text(self) -> Message:
        raise NotImplementedError


@dataclass(frozen=True)
class Attention(Step):
    """Changes nothing: it says what does not come across, and what to do."""

    text: Message = ""


@dataclass(frozen=True)
class SetFields(Step):
    fields: dict[str, Any]

    @property
    def text(self) -> Message:
        pairs = (f"{name} = {shown(value)}" for name, value in self.fields.items())
        return fill(_("Set ${values}"), values="; ".join(pairs))


@dataclass(frozen=True)
class SetRecord(Step):
    name: str
    value: Any
    before: Any

    @property
    def text(self) -> Message:
        message = _("Change the setting ${name} from “${before}” to “${value}”")
        return fill(message, name=self.name, before=self.before, value=self.value)


@dataclass(frozen=True)
class EnableFields(Step):
    portal_type: str

    @property
    def text(self) -> Message:
        return fill(
            _("Give the type ${name} the Google News tab"), name=self.portal_type
        )


@dataclass(frozen=True)
class Redirect(Step):
    target: str

    @property
    def text(self) -> Message:
        return fill(_("Redirect permanently to ${target}"), target=self.target)


@dataclass(frozen=True)
class RemoveLeftover(Step):
    @property
    def text(self) -> Message:
        return _("Remove this broken Sitemap, which hides the new one")
