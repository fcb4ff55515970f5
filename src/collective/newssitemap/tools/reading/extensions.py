"""What the image, video and xhtml tags of a sitemap may hold, in the schemas' order.

`check` reports the flaws that these rules find, and `upgrade` mends them.
"""

from collections.abc import Callable
from collections.abc import Mapping
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.limits import MAX_ADDRESS_LENGTH
from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.reading.date_formats import read_date
from collective.newssitemap.tools.reading.date_formats import W3C
from collective.newssitemap.tools.reading.reader import Tag
from collective.newssitemap.tools.reading.tags import UNENCODED
from dataclasses import dataclass
from dataclasses import field
from lxml import etree
from math import inf
from typing import NamedTuple

import re


Reader = Callable[[str], str]
MAX_VIDEO_SECONDS = 28_800


class WrongValue(ValueError):
    """A text that its rule does not allow. `expected` says what it does allow."""

    def __init__(self, expected: Text) -> None:
        super().__init__(expected)
        self.expected = expected


@dataclass(frozen=True)
class Rule:
    """The rule for one tag or attribute. `read` tidies its text, if it may have any."""

    read: Reader | None = None
    required: bool = False
    max_count: float = 1
    attributes: Mapping[str, "Rule"] = field(default_factory=dict)
    children: Mapping[str, "Rule"] = field(default_factory=dict)
    needs_one_of: tuple[str, ...] = ()


def link(text: str) -> str:
    """Return a tidy address. It keeps a last `?`, which a server may tell apart."""
    try:
        tidy = address(text)
    except InvalidValue:
        expected = _(
            "a full http or https URL of ${limit} characters at most",
            limit=MAX_ADDRESS_LENGTH,
        )
        raise WrongValue(expected) from None
    return text if text.rstrip("?#") == tidy else tidy


def link_or_app(text: str) -> str:
    """Return the tidy address of a page, or of the same content in an app."""
    scheme, _separator, rest = text.partition("://")
    if scheme in ("android-app", "ios-app"):
        return scheme + link(f"https://{rest}").removeprefix("https")
    return link(text)


def moment(text: str) -> str:
    """Return a date as the schemas spell it."""
    try:
        return write_date(read_date(text))
    except InvalidValue:
        raise WrongValue(_such_as("2027-03-01T12:00:00+01:00")) from None


def _like(pattern: str, expected: Text, spelling: Reader = str) -> Reader:
    """Return a reader for texts that match, as they are or in another spelling."""

    def read(text: str) -> str:
        for candidate in (text, spelling(text)):
            if re.fullmatch(pattern, candidate, re.ASCII):
                return candidate
        raise WrongValue(expected)

    return read


def _such_as(example: str) -> Text:
    return _("a value such as “${example}”", example=example)


def _choice_of(*names: str) -> Text:
    return _("one of ${names}", names=", ".join(names))


def _whole_number(lowest: int) -> Text:
    return _("a whole number from ${lowest}", lowest=lowest)


def _one_of(*names: str, upper_too: bool = False) -> Reader:
    accepted = list(names)
    if upper_too:
        accepted += [name.upper() for name in names]
    return _like("|".join(accepted), _choice_of(*names), str.lower)


def _up_to(length: int) -> Reader:
    return _like(f".{{0,{length}}}", _("${limit} characters at most", limit=length))


def _seconds(text: str) -> str:
    if re.fullmatch("[0-9]{1,9}", text) and int(text) <= MAX_VIDEO_SECONDS:
        return text
    raise WrongValue(_("whole seconds, up to ${limit}", limit=MAX_VIDEO_SECONDS))


def _words(text: str) -> str:
    return " ".join(text.replace(",", " ").split())


LINKS = (link, link_or_app)
TEXT = Rule(str)
YES_OR_NO = Rule(_like("[Yy]es|YES|[Nn]o|NO", _choice_of("yes", "no"), str.lower))
ORDINAL = Rule(_like("0?[1-9][0-9]{0,8}", _whole_number(1)))
RELATIONSHIP = {"relationship": Rule(_one_of("allow", "deny"), required=True)}
COUNTRIES = _like(
    "([A-Z]{2}( [A-Z]{2})*)?", _such_as("DE GB"), lambda text: _words(text).upper()
)
PLATFORMS = _like(
    "((web|mobile|tv)( (web|mobile|tv))*)?",
    _such_as("web mobile tv"),
    lambda text: _words(text).lower(),
)
LANGUAGE = _like(
    "[A-Za-z]{1,8}(-[A-Za-z0-9]{1,8})*",
    _such_as("en-GB"),
    lambda text: text.replace("_", "-"),
)
PRICE = {
    "currency": Rule(_like("[A-Z]{3}", _such_as("EUR"), str.upper)),
    "type": Rule(_one_of("purchase", "rent", upper_too=True)),
    "resolution": Rule(_one_of("sd", "hd", upper_too=True)),
}
EPISODE_KINDS = ("full", "preview", "clip", "interview", "news", "other")
LISTING_KINDS = ("tms:series", "tms:program", "rovi:series", "rovi:program")
ID_KIND = Rule(_one_of(*LISTING_KINDS, "freebase", "url"), required=True)

IMAGE = {
    "loc": Rule(link, required=True),
    "caption": TEXT,
    "geo_location": TEXT,
    "title": TEXT,
    "license": Rule(link),
}
TV_SHOW = {
    "show_title": Rule(str, required=True),
    "video_type": Rule(_one_of(*EPISODE_KINDS), required=True),
    "episode_title": TEXT,
    "season_number": ORDINAL,
    "episode_number": ORDINAL,
    "premier_date": Rule(moment),
}
VIDEO = {
    "thumbnail_loc": Rule(link, required=True),
    "title": Rule(_up_to(100), required=True),
    "description": Rule(_up_to(2048), required=True),
    "content_loc": Rule(link),
    "player_loc": Rule(link, attributes={"allow_embed": YES_OR_NO, "autoplay": TEXT}),
    "duration": Rule(_seconds),
    "expiration_date": Rule(moment),
    "rating": Rule(
        _like(r"[0-4](\.\d{1,17})?|5(\.0{1,17})?", _("a number from 0 to 5"))
    ),
    "content_segment_loc": Rule(
        link, max_count=inf, attributes={"duration": Rule(_seconds)}
    ),
    "view_count": Rule(_like(r"\d{1,18}", _whole_number(0))),
    "publication_date": Rule(moment),
    "tag": Rule(str, max_count=32),
    "category": Rule(_up_to(256)),
    "family_friendly": YES_OR_NO,
    "restriction": Rule(COUNTRIES, attributes=RELATIONSHIP),
    "gallery_loc": Rule(link, attributes={"title": TEXT}),
    "price": Rule(str, max_count=inf, attributes=PRICE),
    "requires_subscription": YES_OR_NO,
    "uploader": Rule(str, attributes={"info": Rule(link)}),
    "tvshow": Rule(children=TV_SHOW),
    "platform": Rule(PLATFORMS, attributes=RELATIONSHIP),
    "live": YES_OR_NO,
    "id": Rule(str, max_count=inf, attributes={"type": ID_KIND}),
}
LINK = {
    "rel": Rule(_like(r"[\w.:-]+( [\w.:-]+)*", _such_as("alternate"))),
    "hreflang": Rule(LANGUAGE),
    "media": Rule(
        _like("[^,]+(,[^,]+)*", _such_as("only screen and (max-width: 640px)"))
    ),
    "type": TEXT,
    "title": TEXT,
    "href": Rule(link_or_app, required=True),
}
META = {"name": TEXT, "http-equiv": TEXT, "content": Rule(str, required=True)}

EXTENSION_RULES = {
    "image": Rule(children=IMAGE),
    "video": Rule(children=VIDEO, needs_one_of=("content_loc", "player_loc")),
    "link": Rule(attributes=LINK),
    "meta": Rule(attributes=META),
}


class Flaw(NamedTuple):
    """What is wrong, with the code of a finding. `lost` is what had to be left out."""

    code: str
    line: int
    message: str  # A Text, if something is lost
    lost: str = ""


def tidy_extension(tag: Tag) -> tuple[etree._Element | None, list[Flaw]]:
    """Return a valid element, and the flaws of the tag.

    The element is None if the tag lacks something, or if Google has retired it.
    """
    if tag.name not in EXTENSION_RULES:
        return None, []
    tidier = _Tidier(namespaces.BY_TAG[tag.name])
    return tidier.element(tag, EXTENSION_RULES[tag.name]), tidier.flaws


class _Tidier:
    """Builds the elements of one extension, and collects their flaws."""

    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self.prefix = namespaces.PREFIXES[namespace]
        self.flaws: list[Flaw] = []

    def element(self, tag: Tag, rule: Rule) -> etree._Element | None:
        label = self.label(tag.name)
        text = self.value(tag, label, tag.text, rule)
        attributes = self.attributes(tag, rule)
        children = self.children(tag, rule)
        names = [etree.QName(child).localname for child in children]
        missing = ", ".join(_missing(rule, attributes, names))
        if missing:
            message = _("${tag} lacks a valid ${parts}", tag=label, parts=missing)
            self.leave_out("missing", tag, label, _all_text(tag), message)
        if missing or (text is None and rule.read):
            return None
        name = etree.QName(self.namespace, tag.name)
        element = etree.Element(name, attributes, {self.prefix: self.namespace})
        element.text = text or None
        element.extend(children)
        return element

    def attributes(self, tag: Tag, rule: Rule) -> dict[str, str]:
        tidy = {}
        for name, text in tag.attributes.items():
            label = self.label(f"{tag.name} {name}")
            if name not in rule.attributes:
                self.leave_out("unknown", tag, label, text, _does_not_belong(label))
                continue
            value = self.value(tag, label, text, rule.attributes[name])
            if value:
                tidy[name] = value
        return tidy

    def children(self, parent: Tag, rule: Rule) -> list[etree._Element]:
        kept: dict[str, list[etree._Element]] = {name: [] for name in rule.children}
        order = list(kept)
        previous = ""
        for tag in parent.children:
            label = self.label(tag.name)
            text = _all_text(tag)
            if tag.name not in kept:
                self.leave_out("unknown", tag, label, text, _does_not_belong(label))
                continue
            if previous and order.index(tag.name) < order.index(previous):
                message = f"{label} cannot follow {self.label(previous)}"
                self.flaws.append(Flaw("order", tag.line, message))
            previous = tag.name
            if len(kept[tag.name]) >= rule.children[tag.name].max_count:
                message = _("${tag} is there too often", tag=label)
                self.leave_out("order", tag, label, text, message)
                continue
            child = self.element(tag, rule.children[tag.name])
            if child is not None:
                kept[tag.name].append(child)
        return [child for same in kept.values() for child in same]

    def value(self, tag: Tag, label: str, text: str, rule: Rule) -> str | None:
        """Return the tidy text of a tag or an attribute, or None if it has none."""
        if not text and (rule.required or not rule.read):
            return None
        if not rule.read:
            message: str = _("${tag} cannot hold text", tag=label)
            self.leave_out("unknown", tag, label, text, message)
            return None
        try:
            tidy = rule.read(text)
        except WrongValue as error:
            if text:
                code = "address" if rule.read in LINKS else "value"
                message = _(
                    "${tag} has the invalid value “${value}”. Expected: ${expected}",
                    tag=label,
                    value=text,
                    expected=error.expected,
                )
                self.leave_out(code, tag, label, text, message)
            else:
                self.flaws.append(Flaw("empty", tag.line, f"{label} is empty"))
            return None
        if tidy != text and not _is_accepted(text, rule):
            message = f"{label} is {text!r} and should be {tidy!r}"
            self.flaws.append(Flaw("spelling", tag.line, message))
        return tidy

    def leave_out(self, code: str, tag: Tag, label: str, text: str, why: str) -> None:
        self.flaws.append(Flaw(code, tag.line, why, lost=f"{label} {text}"))

    def label(self, name: str) -> str:
        return f"<{self.prefix}:{name}>"


def _does_not_belong(label: str) -> Text:
    return _("${tag} does not belong here", tag=label)


def _missing(rule: Rule, attributes: dict[str, str], children: list[str]) -> list[str]:
    parts = [(rule.attributes, attributes), (rule.children, children)]
    missing = [
        name
        for rules, present in parts
        for name, each in rules.items()
        if each.required and name not in present
    ]
    if rule.needs_one_of and not set(rule.needs_one_of).intersection(children):
        missing.append(" / ".join(rule.needs_one_of))
    return missing


def _is_accepted(text: str, rule: Rule) -> bool:
    """Return whether Google takes the text, though we would write it otherwise."""
    if rule.read in LINKS:
        return not UNENCODED.search(text)
    return rule.read is moment and bool(W3C.fullmatch(text))


def _all_text(tag: Tag) -> str:
    texts = [*tag.attributes.values(), tag.text, *map(_all_text, tag.children)]
    return " ".join(filter(None, texts))
