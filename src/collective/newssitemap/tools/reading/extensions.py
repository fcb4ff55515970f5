"""Applies an extension's rules. `check` reports the flaws; `upgrade` mends them."""

from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.tools.reading import extension_rules
from collective.newssitemap.tools.reading.date_formats import W3C
from collective.newssitemap.tools.reading.extension_rules import Rule
from collective.newssitemap.tools.reading.model import Extension
from collective.newssitemap.tools.reading.tags import UNENCODED
from lxml import etree
from typing import NamedTuple


LINKS = (extension_rules.link, extension_rules.link_or_app)


class Flaw(NamedTuple):
    """What is wrong, with the code of a finding. `lost` is what had to be left out."""

    code: str
    line: int
    message: str
    lost: str = ""


def tidy_extension(tag: Extension) -> tuple[etree._Element | None, list[Flaw]]:
    """A valid element and the flaws. None: it lacks something, or is retired."""
    if tag.name not in extension_rules.EXTENSION_RULES:
        return None, []
    tidier = _Tidier(namespaces.BY_TAG[tag.name])
    return tidier.element(tag, extension_rules.EXTENSION_RULES[tag.name]), tidier.flaws


class _Tidier:
    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self.prefix = namespaces.PREFIXES[namespace]
        self.flaws: list[Flaw] = []

    def element(self, tag: Extension, rule: Rule) -> etree._Element | None:
        text = self.value(tag, self.label(tag.name), tag.text, rule)
        attributes = self.attributes(tag, rule)
        children = self.children(tag, rule)
        missing = _missing(
            rule, attributes, [etree.QName(c).localname for c in children]
        )
        if missing:
            message = f"{self.label(tag.name)} lacks a valid {', '.join(missing)}"
            lost = f"{self.label(tag.name)} {_all_text(tag)}"
            self.flaws.append(Flaw("missing", tag.line, message, lost.strip()))
        if missing or (text is None and rule.read):
            return None
        name = etree.QName(self.namespace, tag.name)
        element = etree.Element(name, attributes, {self.prefix: self.namespace})
        element.text = text or None
        element.extend(children)
        return element

    def attributes(self, tag: Extension, rule: Rule) -> dict[str, str]:
        tidy = {}
        for name, text in tag.attributes.items():
            label = f"{name} of {self.label(tag.name)}"
            if name not in rule.attributes:
                self.refuse("unknown", tag, label, text, "does not belong here")
            elif value := self.value(tag, label, text, rule.attributes[name]):
                tidy[name] = value
        return tidy

    def children(self, parent: Extension, rule: Rule) -> list[etree._Element]:
        kept: dict[str, list[etree._Element]] = {name: [] for name in rule.children}
        order, previous = list(kept), ""
        for tag in parent.children:
            label, text = self.label(tag.name), _all_text(tag)
            if tag.name not in kept:
                self.refuse("unknown", tag, label, text, "does not belong here")
                continue
            if previous and order.index(tag.name) < order.index(previous):
                message = f"{label} cannot follow {self.label(previous)}"
                self.flaws.append(Flaw("order", tag.line, message))
            previous = tag.name
            if len(kept[tag.name]) >= rule.children[tag.name].most:
                self.refuse("order", tag, label, text, "is there too often")
            elif (child := self.element(tag, rule.children[tag.name])) is not None:
                kept[tag.name].append(child)
        return [child for same in kept.values() for child in same]

    def value(self, tag: Extension, label: str, text: str, rule: Rule) -> str | None:
        if not text and (rule.required or not rule.read):
            return None
        if not rule.read:
            self.refuse("unknown", tag, label, text, "cannot hold text")
            return None
        try:
            tidy = rule.read(text)
        except InvalidValue as error:
            if text:
                code = "address" if rule.read in LINKS else "value"
                self.refuse(code, tag, label, text, f"is wrong: {error}")
            else:
                self.flaws.append(Flaw("empty", tag.line, f"{label} is empty"))
            return None
        if tidy != text and not _will_do(text, rule):
            message = f"{label} is {text!r} and should be {tidy!r}"
            self.flaws.append(Flaw("spelling", tag.line, message))
        return tidy

    def refuse(
        self, code: str, tag: Extension, label: str, text: str, why: str
    ) -> None:
        self.flaws.append(Flaw(code, tag.line, f"{label} {why}", f"{label} {text}"))

    def label(self, name: str) -> str:
        return f"<{self.prefix}:{name}>"


def _missing(rule: Rule, attributes: dict[str, str], children: list[str]) -> list[str]:
    parts = [(rule.attributes, attributes), (rule.children, children)]
    missing = [
        name
        for rules, present in parts
        for name, each in rules.items()
        if each.required and name not in present
    ]
    if rule.needs_one_of and not set(rule.needs_one_of).intersection(children):
        missing.append(" or ".join(rule.needs_one_of))
    return missing


def _will_do(text: str, rule: Rule) -> bool:
    """Whether Google takes the text, though we would write it in another way."""
    if rule.read in LINKS:
        return not UNENCODED.search(text)
    return rule.read is extension_rules.moment and bool(W3C.fullmatch(text))


def _all_text(tag: Extension) -> str:
    texts = [*tag.attributes.values(), tag.text, *map(_all_text, tag.children)]
    return " ".join(filter(None, texts))
