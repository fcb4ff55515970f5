"""A sitemap of any maker and either generation, with its values still as written."""

from collections.abc import Iterator
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol import values
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.parsing import parse
from dataclasses import dataclass
from dataclasses import field
from lxml import etree
from typing import NamedTuple


MEMBERS = {"urlset": "url", "sitemapindex": "sitemap"}
FOLD_MARKS = "-−+▼▶ "


class Tag(NamedTuple):
    name: str
    text: str
    line: int


@dataclass
class Url:
    """A `url`, or a `sitemap` of an index."""

    line: int
    tags: list[Tag] = field(default_factory=list)
    # Per news block: `publication`, what that holds, and the rest, as they come.
    news: list[list[Tag]] = field(default_factory=list)
    extensions: list[etree._Element] = field(default_factory=list)

    @property
    def loc(self) -> str:
        return text_of(self.tags, "loc")

    def news_text(self, name: str) -> str:
        return text_of(self.news[0], name) if self.news else ""


@dataclass
class SitemapFile:
    is_index: bool
    encoding: str
    urls: list[Url]
    # What we read past, but a crawler would not, each with its first line.
    repairs: dict[str, int]
    # What has no place in a sitemap.
    strays: list[Tag]


def read(data: bytes) -> SitemapFile:
    return _Reader(data).read()


def text_of(tags: list[Tag], name: str) -> str:
    return next((tag.text for tag in tags if tag.name == name), "")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.tree = parse(data)
        self.repairs = dict.fromkeys(self.tree.repairs, 1)
        self.strays: list[Tag] = []

    def read(self) -> SitemapFile:
        root = self.tree.root
        kind = self.name(root, namespaces.SITEMAP)
        if kind not in MEMBERS:
            raise UnusableInput(
                _("This is not a sitemap: it starts with <${tag}>.", tag=kind)
            )
        urls = []
        for child in self.children(root):
            if self.name(child, namespaces.SITEMAP) == MEMBERS[kind]:
                urls.append(self.url(child))
            else:
                self.strays.append(self.tag(child, namespaces.SITEMAP))
        is_index = kind == "sitemapindex"
        return SitemapFile(
            is_index, self.tree.encoding, urls, self.repairs, self.strays
        )

    def url(self, element: etree._Element) -> Url:
        url = Url(self.line(element))
        own_namespaces = (None, namespaces.SITEMAP, etree.QName(element).namespace)
        for child in self.children(element):
            name = etree.QName(child)
            if name.localname == "news":
                self.name(child, namespaces.NEWS)
                url.news.append(list(self.news_tags(child)))
            elif name.namespace in own_namespaces:
                url.tags.append(self.tag(child, namespaces.SITEMAP))
                if url.news or url.extensions:
                    self.repair(child, f"<{name.localname}> comes after an extension")
            else:
                url.extensions.append(self.extension(child))
        return url

    def news_tags(self, block: etree._Element) -> Iterator[Tag]:
        for child in self.children(block):
            tag = self.tag(child, namespaces.NEWS)
            yield tag
            if tag.name == "publication":
                yield from (
                    self.tag(each, namespaces.NEWS) for each in self.children(child)
                )
            elif tag.name in ("name", "language"):
                self.repair(child, f"<{tag.name}> lies outside <publication>")

    def extension(self, element: etree._Element) -> etree._Element:
        """A copy in one spelling: the right namespace, our prefix, no padding."""
        found = etree.QName(element).namespace or ""
        namespace = found.replace("https://", "http://")
        prefix = namespaces.PREFIXES.get(namespace)
        namespace = namespace if prefix else found
        nsmap = {prefix or element.prefix: namespace} if namespace else None
        tag = etree.QName(namespace or None, self.name(element, namespace))
        copy = etree.Element(tag, dict(element.attrib), nsmap)
        if len(element):
            copy.extend(map(self.extension, self.children(element)))
        else:
            copy.text = (element.text or "").strip() or None
        return copy

    def children(self, parent: etree._Element) -> list[etree._Element]:
        for element, text in [(parent, parent.text), *((c, c.tail) for c in parent)]:
            text = values.text(text or "")
            if text.strip(FOLD_MARKS):
                self.strays.append(Tag("", text, self.line(element)))
            elif text:
                self.repair(element, "A browser's fold marks stand between the tags")
        return list(parent)

    def tag(self, element: etree._Element, namespace: str) -> Tag:
        text = values.text("".join(element.itertext()))
        return Tag(self.name(element, namespace), text, self.line(element))

    def name(self, element: etree._Element, namespace: str) -> str:
        name = etree.QName(element)
        if (name.namespace or "") != namespace:
            found = name.namespace or "missing"
            self.repair(element, f"The namespace is {found} and should be {namespace}")
        return name.localname

    def line(self, element: etree._Element) -> int:
        return (element.sourceline or 1) + self.tree.skipped_lines

    def repair(self, element: etree._Element, message: str) -> None:
        self.repairs.setdefault(message, self.line(element))
