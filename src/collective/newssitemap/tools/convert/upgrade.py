"""A sitemap of any generation to entries of today's."""

from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.paging import write_files
from collective.newssitemap.protocol.writing import write_index
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.date_formats import lacks_zone
from collective.newssitemap.tools.reading.sitemap import SitemapFile
from collective.newssitemap.tools.reading.sitemap import Tag
from collective.newssitemap.tools.reading.sitemap import Url
from collective.newssitemap.tools.reading.tags import main_origin
from collective.newssitemap.tools.reading.tags import names_are_titles
from collective.newssitemap.tools.reading.tags import NEWS_RULES
from collective.newssitemap.tools.reading.tags import read_tag
from collective.newssitemap.tools.reading.tags import URL_RULES
from lxml import etree
from typing import Any
from typing import NamedTuple


class Headline(NamedTuple):
    """What another source knows of an article."""

    title: str
    language: str = ""


class Note(NamedTuple):
    line: int
    loc: str
    text: Text
    needs_attention: bool


class Upgrade:
    def __init__(
        self, file: SitemapFile, name: str, language: str, known: Mapping[str, Headline]
    ) -> None:
        """`name` replaces every name. `language` and `known` fill in the gaps."""
        if not any(url.loc for url in file.urls):
            raise UnusableInput(_("The file lists no address."))
        if not name and names_are_titles(file.urls):
            raise UnusableInput(
                "The file has each article's title as the publication's name. "
                "Give the real name with --name."
            )
        self._name, self._language, self._known = name, language, known
        self.origin = main_origin(url.loc for url in file.urls)
        self.notes: list[Note] = []
        self._is_index = file.is_index
        if file.is_index:
            text = _("This is an index. Upgrade each of its pages as well.")
            self._note(Url(1), text, needs_attention=False)
        for stray in file.strays:
            self._leave_out(Url(stray.line), stray)
        self.entries = [entry for url in file.urls if (entry := self._entry(url))]

    def files(self, name: str, base_url: str | None = None) -> dict[str, bytes]:
        if self._is_index:
            return {name: write_index(self.entries)}
        return write_files(self.entries, name, base_url or self.origin)

    def _entry(self, url: Url) -> Entry | None:
        if not url.loc:
            self._note(url, _("Left out an entry without an address."))
            return None
        tidy = self._read(url, url.tags, URL_RULES)
        if "loc" not in tidy:
            self._note(url, _("Kept as it is, but it is not a full address."))
        elif not is_within(tidy["loc"], self.origin):
            text = _("Kept, but Google reads only addresses on the sitemap's own host.")
            self._note(url, text, needs_attention=False)
        for block in url.news[1:]:
            self._leave_out(url, Tag("news", " ".join(t.text for t in block), url.line))
        return Entry(
            **{"loc": url.loc, **tidy},
            news=self._news(url) if url.news else None,
            extensions=tuple(self._extensions(url)),
        )

    def _news(self, url: Url) -> News | None:
        tidy = self._read(url, url.news[0], NEWS_RULES)
        tidy.pop("publication", None)
        known = self._known.get(url.loc, Headline(""))
        tidy["name"] = self._name or tidy.get("name")
        tidy.setdefault("language", self._language or known.language)
        if not tidy.setdefault("title", known.title):
            self._note(url, _("No title was found, so it stays a plain address."))
            return None
        if "publication_date" not in tidy:
            self._note(
                url, _("It has no publication date, so it stays a plain address.")
            )
            return None
        if missing := [f"--{key}" for key in ("name", "language") if not tidy[key]]:
            raise UnusableInput(
                f"Line {url.line}: {url.loc} does not say whose article it is, or in "
                f"which language. Give {' and '.join(missing)}."
            )
        return News(**tidy)

    def _read(
        self, url: Url, tags: list[Tag], rules: Mapping[str, Any]
    ) -> dict[str, Any]:
        tidy: dict[str, Any] = {}
        for tag in tags:
            if tag.name not in rules or tag.name in tidy:
                self._leave_out(url, tag)
                continue
            value, errors = read_tag(tag)
            for error in errors if tag.name != "loc" else ():
                self._leave_out(url, tag._replace(text=str(error.value)))
            if lacks_zone(value):
                text = _(
                    "“${value}” has no time zone, so only its day is kept.",
                    value=tag.text,
                )
                self._note(url, text, needs_attention=False)
                value = value.date()
            if value:
                tidy[tag.name] = value
        return tidy

    def _extensions(self, url: Url) -> Iterator[bytes]:
        for element in url.extensions:
            if etree.QName(element).namespace == namespaces.MOBILE:
                text = _("Left out its mobile tag: Google no longer reads them.")
                self._note(url, text, needs_attention=False)
            else:
                yield etree.tostring(element)

    def _leave_out(self, url: Url, tag: Tag) -> None:
        value = f"<{tag.name}> {tag.text}" if tag.name else tag.text
        text = _("Left out what the format does not allow: ${value}", value=value)
        self.notes.append(Note(tag.line, url.loc, text, needs_attention=True))

    def _note(self, url: Url, text: Text, needs_attention: bool = True) -> None:
        self.notes.append(Note(url.line, url.loc, text, needs_attention))
