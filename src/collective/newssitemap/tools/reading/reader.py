"""Reads a sitemap of any maker and either generation. Its values stay as written."""

from collections.abc import Iterator
from collections.abc import Mapping
from collections.abc import Sequence
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol import values
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.parsing import parse
from copy import deepcopy
from dataclasses import dataclass
from dataclasses import field
from lxml import etree
from typing import NamedTuple


MEMBERS = {"urlset": "url", "sitemapindex": "sitemap"}
GOOGLES_NAMESPACES = (namespaces.NEWS, namespaces.IMAGE, namespaces.VIDEO)
CDATA_START, CDATA_END = "<![CDATA[", "]]>"
FOLD_MARKS = "-−+▼▶ "


class Tag(NamedTuple):
    """A tag's name without its prefix, and its text on one line."""

    name: str
    text: str
    line: int
    # Only the image, video, mobile and xhtml tags have these.
    attributes: Mapping[str, str] = {}
    children: Sequence["Tag"] = ()


@dataclass
class Url:
    """A `url`, or a `sitemap` of an index."""

    line: int
    tags: list[Tag] = field(default_factory=list)
    # Per news block: `publication`, what that holds, and the rest, as they come.
    news: list[list[Tag]] = field(default_factory=list)
    extensions: list[Tag] = field(default_factory=list)
    # Tags of a namespace that we have no rules for. Their text is their XML.
    foreign: list[Tag] = field(default_factory=list)

    @property
    def loc(self) -> str:
        """The address as written."""
        return text_of(self.tags, "loc")

    def news_text(self, name: str) -> str:
        """Return the text of a tag in the first news block."""
        if not self.news:
            return ""
        return text_of(self.news[0], name)


@dataclass
class ParsedSitemap:
    """A sitemap or an index."""

    encoding: str
    # What we read past, but a crawler would not, each with its first line.
    repairs: dict[str, int]
    # The same, where we had to decide what a text says.
    text_repairs: dict[Text, int]
    # What has no place in a sitemap.
    strays: list[Tag] = field(default_factory=list)
    urls: list[Url] = field(default_factory=list)
    is_index: bool = False


def text_of(tags: list[Tag], name: str) -> str:
    """Return the text of the first tag of that name."""
    return next((tag.text for tag in tags if tag.name == name), "")


def read(data: bytes) -> ParsedSitemap:
    """Return the sitemap in the data. Raise UnusableInput if there is none."""
    return _Reader(data).read()


class _Reader:
    """Walks the XML tree, and notes in `file` what a crawler would stumble over."""

    def __init__(self, data: bytes) -> None:
        tree = parse(data)
        self.tree = tree
        self.file = ParsedSitemap(tree.encoding, tree.repairs, tree.text_repairs)

    def read(self) -> ParsedSitemap:
        root = self.tree.root
        kind = self.name(root, namespaces.SITEMAP)
        if kind not in MEMBERS:
            raise UnusableInput(
                _("This is not a sitemap: it starts with <${tag}>.", tag=kind)
            )
        self.file.is_index = kind == "sitemapindex"
        member = self.page if self.file.is_index else self.url
        for child in self.children(root):
            if self.name(child, namespaces.SITEMAP) == MEMBERS[kind]:
                self.file.urls.append(member(child))
            else:
                self.file.strays.append(self.tag(child, namespaces.SITEMAP))
        return self.file

    def page(self, element: etree._Element) -> Url:
        tags = [self.leaf(each, namespaces.SITEMAP) for each in self.children(element)]
        return Url(self.line(element), tags)

    def url(self, element: etree._Element) -> Url:
        url = Url(self.line(element))
        self.note_attributes(element)
        own_namespaces = (None, namespaces.SITEMAP, etree.QName(element).namespace)
        for child in self.children(element):
            name = etree.QName(child)
            namespace = _extension_namespace(child)
            if name.localname == "news":
                self.name(child, namespaces.NEWS)
                url.news.append(list(self.news_tags(child)))
            elif name.namespace in own_namespaces:
                url.tags.append(self.leaf(child, namespaces.SITEMAP))
                if url.news or url.extensions or url.foreign:
                    self.repair(child, f"<{name.localname}> comes after an extension")
            elif namespace:
                url.extensions.append(self.extension(child, namespace))
            elif name.namespace in GOOGLES_NAMESPACES:
                self.file.strays.append(self.tag(child, name.namespace))
            else:
                url.foreign.append(self.foreign(child))
        return url

    def news_tags(self, block: etree._Element) -> Iterator[Tag]:
        self.note_attributes(block)
        for child in self.children(block):
            name = etree.QName(child).localname
            if name == "publication":
                yield self.tag(child, namespaces.NEWS)
                for each in self.children(child):
                    yield self.leaf(each, namespaces.NEWS)
            else:
                yield self.leaf(child, namespaces.NEWS)
            if name in ("name", "language"):
                self.repair(child, f"<{name}> lies outside <publication>")

    def extension(self, element: etree._Element, namespace: str) -> Tag:
        attributes = {key: values.text(value) for key, value in element.items()}
        tag = self.tag(element, namespace)._replace(attributes=attributes)
        if not len(element) or tag.name not in ("image", "video", "tvshow"):
            self.note_markup(element)
            return tag
        children = [self.extension(each, namespace) for each in self.children(element)]
        return tag._replace(text="", children=children)

    def foreign(self, element: etree._Element) -> Tag:
        # A copy declares only the namespaces that it uses.
        xml = etree.tostring(deepcopy(element), encoding="unicode", with_tail=False)
        name = filter(None, [element.prefix, etree.QName(element).localname])
        return Tag(":".join(name), xml, self.line(element))

    def children(self, parent: etree._Element) -> list[etree._Element]:
        """Return the child elements, and note any text that stands between them."""
        texts = [(parent, parent.text), *((child, child.tail) for child in parent)]
        for element, text in texts:
            text = values.text(text or "")
            if text.strip(FOLD_MARKS):
                self.file.strays.append(Tag("", text, self.line(element)))
            elif text:
                self.repair(element, "A browser's fold marks stand between the tags")
        return list(parent)

    def leaf(self, element: etree._Element, namespace: str) -> Tag:
        self.note_markup(element)
        return self.tag(element, namespace)

    def note_markup(self, element: etree._Element) -> None:
        if len(element):
            tag = etree.QName(element).localname
            repair = _("<${tag}> holds other tags. Only their text was read.", tag=tag)
            self.file.text_repairs.setdefault(repair, self.line(element))

    def tag(self, element: etree._Element, namespace: str) -> Tag:
        name = self.name(element, namespace)
        line = self.line(element)
        if namespace in (namespaces.SITEMAP, namespaces.NEWS):
            self.note_attributes(element)
        if len(element):
            return Tag(name, values.text("".join(element.itertext())), line)
        return Tag(name, self.text(element.text or "", name, line), line)

    def text(self, written: str, tag: str, line: int) -> str:
        text = values.text(written)
        if values.CONTROLS.search(written):
            repair = _("<${tag}> has a control character, which was left out.", tag=tag)
            self.file.text_repairs.setdefault(repair, line)
        if text.startswith(CDATA_START) and text.endswith(CDATA_END):
            text = values.text(text.replace(CDATA_START, "").replace(CDATA_END, ""))
            repair = _(
                "<${tag}> is an escaped CDATA section. Only the text in it was read.",
                tag=tag,
            )
            self.file.text_repairs.setdefault(repair, line)
        return text

    def note_attributes(self, element: etree._Element) -> None:
        for name, value in element.items():
            attribute = f'{etree.QName(name).localname}="{value}"'
            self.file.strays.append(Tag("", attribute, self.line(element)))

    def name(self, element: etree._Element, namespace: str) -> str:
        """Return the name without its prefix, and note a wrong namespace."""
        name = etree.QName(element)
        if (name.namespace or "") != namespace:
            found = name.namespace or "missing"
            self.repair(element, f"The namespace is {found} and should be {namespace}")
        return name.localname

    def line(self, element: etree._Element) -> int:
        return (element.sourceline or 1) + self.tree.skipped_lines

    def repair(self, element: etree._Element, message: str) -> None:
        self.file.repairs.setdefault(message, self.line(element))


def _extension_namespace(element: etree._Element) -> str | None:
    """Return the namespace that is meant, even if the file's is old or mistyped."""
    name = etree.QName(element)
    meant = namespaces.BY_TAG.get(name.localname, "")
    word = namespaces.PREFIXES.get(meant)
    if word and (word == element.prefix or word in str(name.namespace).lower()):
        return meant
    return None
