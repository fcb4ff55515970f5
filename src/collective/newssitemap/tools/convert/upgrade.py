"""Turns a sitemap of any generation into entries in today's format."""

from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap.protocol import paging
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.protocol.writing import write_index
from collective.newssitemap.tools.check.checker import Checker
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading import tags
from collective.newssitemap.tools.reading.date_formats import lacks_zone
from collective.newssitemap.tools.reading.extensions import tidy_extension
from collective.newssitemap.tools.reading.reader import ParsedSitemap
from collective.newssitemap.tools.reading.reader import read
from collective.newssitemap.tools.reading.reader import Tag
from collective.newssitemap.tools.reading.reader import Url
from datetime import datetime
from datetime import timezone
from lxml import etree
from typing import Any
from typing import NamedTuple
from urllib.parse import unquote


NO_TITLE = _("No title was found, so it stays a plain address.")
NO_ARTICLES = _(
    "The result holds no articles, only plain addresses. Google News will take nothing "
    "from it."
)


class Headline(NamedTuple):
    """What another source knows of an article."""

    title: str
    language: str = ""
    why_untitled: Text = NO_TITLE


class UpgradeNote(NamedTuple):
    """What was changed or left out, or what is still wrong."""

    line: int
    loc: str
    text: Text
    needs_attention: bool


class Upgrade:
    """The `entries` of a file in today's format, and the `notes` on them."""

    def __init__(
        self,
        file: ParsedSitemap,
        name: str,
        language: str,
        known: Mapping[str, Headline],
    ) -> None:
        """Upgrade the file. `name` replaces every publication name in it.

        `language` and `known` fill in what the file lacks.
        """
        if not any(url.loc for url in file.urls):
            raise UnusableInput(_("The file lists no address."))
        if not name and tags.names_are_titles(file.urls):
            raise UnusableInput(
                "The file has each article's title as the publication's name. "
                "Give the real name with --name."
            )
        self._name = name
        self._language = language
        self._known = known
        self.origin = tags.main_origin(url.loc for url in file.urls)
        self.notes: list[UpgradeNote] = []
        self._noted_once: set[str] = set()
        self._is_index = file.is_index
        if file.is_index:
            text = _("This is an index. Upgrade each of its pages as well.")
            self._note(Url(1), text, needs_attention=False)
        for repair, line in file.text_repairs.items():
            self._note(Url(line), repair, needs_attention=False)
        for stray in file.strays:
            self._leave_out(Url(stray.line), stray)
        kept = self._unique_entries(file.urls)
        self.entries = [entry for entry, _url in kept.values()]
        self._note_remaining_errors({loc: url for loc, (_entry, url) in kept.items()})
        self.notes.sort(key=lambda note: note.line)

    @property
    def article_count(self) -> int:
        """How many of the entries are articles, and not just addresses."""
        return sum(entry.news is not None for entry in self.entries)

    @property
    def warning(self) -> Text | None:
        """What to know of the result as a whole: that it is no news sitemap."""
        if self.article_count or self._is_index:
            return None
        return NO_ARTICLES

    def files(self, name: str, base_url: str | None = None) -> dict[str, bytes]:
        """Return the content of each file by name: one, or pages and their index."""
        if self._is_index:
            return {name: write_index(self.entries)}
        return paging.write_files(self.entries, name, base_url or self.origin)

    def _unique_entries(self, urls: list[Url]) -> dict[str, tuple[Entry, Url]]:
        """Return one entry for each address: the first article, or else the first."""
        kept: dict[str, tuple[Entry, Url]] = {}
        for url in urls:
            entry = self._entry(url)
            if entry is None:
                continue
            first, first_url = kept.setdefault(entry.loc, (entry, url))
            if first_url is url:
                continue
            if entry.news and not first.news:
                kept[entry.loc] = entry, url
            text = _(
                "It is listed more than once. Only the entry in line ${line} is kept.",
                line=kept[entry.loc][1].line,
            )
            self._note(url, text, needs_attention=entry != first)
        return kept

    def _note_remaining_errors(self, urls: dict[str, Url]) -> None:
        """Note whatever `check` would still refuse, except an article's age."""
        noted = {note.loc for note in self.notes if note.needs_attention} - {""}
        checker = Checker(datetime.now(timezone.utc), ignore_age=True)
        for content in self.files(paging.SITEMAP_NAME).values():
            if len(content) > MAX_BYTES:
                raise UnusableInput(_("The result would be larger than 50 MB."))
            for finding in checker.check(read(content), self.origin):
                url = urls.get(finding.article, Url(1))
                if finding.severity == "error" and url.loc not in noted:
                    text = _("Kept, but still wrong: ${cause}", cause=finding.message)
                    self._note(url, text)

    def _entry(self, url: Url) -> Entry | None:
        if not url.loc:
            self._note(url, _("Left out an entry without an address."))
            return None
        tidy = self._read(url, url.tags, tags.entry_rules(self._is_index))
        if "loc" not in tidy:
            self._note(url, _("Kept as it is, but it is not a full address."))
        elif not is_within(tidy["loc"], self.origin):
            text = _("Kept, but Google reads only addresses on the sitemap's own host.")
            self._note(url, text)
        for block in url.news[1:]:
            self._leave_out(url, Tag("news", " ".join(t.text for t in block), url.line))
        tidy.setdefault("loc", url.loc)
        news = self._news(url)
        return Entry(**tidy, news=news, extensions=tuple(self._extensions(url)))

    def _news(self, url: Url) -> News | None:
        """Return the entry's news block, or None if it is a plain address."""
        if not url.news:
            return None
        tidy = self._read(url, url.news[0], tags.NEWS_RULES)
        tidy.pop("publication", None)
        known = self._known.get(url.loc, Headline(""))
        tidy["name"] = self._name or tidy.get("name")
        tidy.setdefault("language", self._language or known.language)
        tidy.setdefault("title", known.title)
        if not tidy["title"]:
            self._note(url, known.why_untitled)
            return None
        if "publication_date" not in tidy:
            self._note(
                url, _("It has no publication date, so it stays a plain address.")
            )
            return None
        missing = [f"--{key}" for key in ("name", "language") if not tidy[key]]
        if missing:
            raise UnusableInput(
                f"Line {url.line}: {url.loc} does not say whose article it is, or in "
                f"which language. Give {' and '.join(missing)}."
            )
        return News(**tidy)

    def _read(
        self, url: Url, found: list[Tag], rules: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Return the tidy value of each tag, and note what is changed or left out."""
        tidy: dict[str, Any] = {}
        for tag in found:
            if tag.name not in rules or tag.name in tidy:
                self._leave_out(url, tag)
                continue
            value, errors = tags.read_tag(tag)
            if tag.name != "loc":  # An invalid address is kept.
                for error in errors:
                    self._leave_out(url, tag._replace(text=str(error.value)))
            if lacks_zone(value):
                text = _(
                    "“${value}” has no time zone, so only its day is kept.",
                    value=tag.text,
                )
                self._note(url, text, needs_attention=False)
                value = value.date()
            if value and self._is_shortened(tag, value):
                text = _("“${old}” became “${new}”.", old=tag.text, new=value)
                self._note_once(url, text)
            if value:
                tidy[tag.name] = value
        return tidy

    def _is_shortened(self, tag: Tag, tidy: Any) -> bool:
        if tag.name == "loc":
            return unquote(tidy) != unquote(tag.text)
        return tag.name == "name" and not self._name and tidy != tag.text

    def _extensions(self, url: Url) -> Iterator[bytes]:
        for extension in url.extensions:
            element, flaws = tidy_extension(extension)
            for flaw in flaws:
                if flaw.lost:
                    text = _(
                        "Left out what the format does not allow: ${value} (${cause})",
                        value=flaw.lost.strip(),
                        cause=flaw.message,
                    )
                    self._note(url, text, line=flaw.line)
            if element is not None:
                yield etree.tostring(element)
            elif extension.name == "mobile":
                text = _("Left out its mobile tag: Google no longer reads them.")
                self._note(url, text, needs_attention=False)
        for tag in url.foreign:
            text = _("Kept <${tag}>, which is not a tag that we know.", tag=tag.name)
            self._note(url, text)
            yield tag.text.encode()

    def _leave_out(self, url: Url, tag: Tag) -> None:
        value = f"<{tag.name}> {tag.text}" if tag.name else tag.text
        text = _("Left out what the format does not allow: ${value}", value=value)
        self._note(url, text, line=tag.line)

    def _note_once(self, url: Url, text: Text) -> None:
        if text not in self._noted_once:
            self._noted_once.add(text)
            self._note(url, text, needs_attention=False)

    def _note(
        self, url: Url, text: Text, needs_attention: bool = True, line: int = 0
    ) -> None:
        self.notes.append(UpgradeNote(line or url.line, url.loc, text, needs_attention))
