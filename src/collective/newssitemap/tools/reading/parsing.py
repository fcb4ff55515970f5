"""Parses bytes into an XML tree safely, and repairs what copying and pasting broke."""

from collections.abc import Container
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.tools import filekinds
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading import syntax_errors
from html.entities import html5
from io import BytesIO
from lxml import etree
from typing import NamedTuple

import gzip
import re
import zlib


HEAD_BYTES = 64 * 1024
# What is copied with the tags out of a browser's XML view: a notice that the "XML file"
# has no style, in the browser's language, or only blank lines and fold marks.
LEADING_JUNK = re.compile(
    rb"""(?:\xef\xbb\xbf)?
    ( (?=[^<>{]{0,4096}?XML) [^<>{]{1,4096}
    | (?:[\s+-]|\xe2\x88\x92|\xe2\x96\xbc){1,4096}
    ) (?=<[^\0])""",
    re.VERBOSE,
)
DECLARATION = re.compile(r"\A\ufeff?(<\?xml[^>]*\?>)?")
TELLING_TAG = re.compile(rf"<([\w.-]{{1,64}}):({'|'.join(namespaces.BY_TAG)})[\s/>]")
ROOT_TAG = re.compile(r"<(?:[\w.-]{1,64}:)?(?:urlset|sitemapindex)(?=[\s/>])")
# The first three are the places where an ampersand is right as it stands.
STRAY_AMPERSAND = re.compile(
    r"""<!\[CDATA\[ .*? (?:\]\]>|\Z) | <!-- .*? (?:-->|\Z) | <\? .*? (?:\?>|\Z)
    | & (?! (?:amp|lt|gt|quot|apos|\#[0-9]+|\#x[0-9A-Fa-f]+); ) (?P<name>\w{1,32};)?""",
    re.DOTALL | re.VERBOSE,
)
# XML holds these neither raw nor as references. A NUL is not mended: it means damage.
CONTROL = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f]")
SHORT_REFERENCE = re.compile("&#(?:([0-9]{1,2})|x([0-9A-Fa-f]{1,2}));")


class Tree(NamedTuple):
    """A parsed file. Each repair of its markup or of its text has its first line."""

    root: etree._Element
    encoding: str
    skipped_lines: int
    repairs: dict[str, int]
    text_repairs: dict[Text, int]


def _unpack(data: bytes) -> bytes:
    """Return the data without gzip, within the size limit."""
    if filekinds.GZIP.match(data) and len(data) <= MAX_BYTES:
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise UnusableInput(_("Damaged gzip data: ${cause}", cause=error)) from None
    if len(data) > MAX_BYTES:
        raise UnusableInput(_("The file is larger than 50 MB, uncompressed."))
    if filekinds.is_archive(data):
        raise UnusableInput("It is an archive. A sitemap is XML, as it is or in gzip.")
    return data


def parse(data: bytes) -> Tree:
    """Return the tree. Raise UnusableInput with the line and the cause."""
    data = _unpack(data)
    repairs = {}
    skipped = 0
    junk = LEADING_JUNK.match(data)
    if junk:
        data = data[junk.end() :]
        skipped = junk[1].count(b"\n")
        # XML allows blank lines before the first tag, but not before the declaration.
        if junk[1].strip() or data.startswith(b"<?xml"):
            repairs["There is text before the XML starts"] = 1
    try:
        tree = _parse_or_mend(data, skipped)
    except etree.XMLSyntaxError as error:
        raise syntax_errors.explain(error, data, skipped) from None
    dtd = tree.root.getroottree().docinfo.internalDTD
    uses_entity = next(tree.root.iter(etree.Entity), None) is not None
    if uses_entity or (dtd is not None and dtd.entities()):
        raise UnusableInput(_("The file uses XML entities, which are not expanded."))
    return tree._replace(repairs=repairs | tree.repairs)


def _parse_or_mend(data: bytes, skipped: int) -> Tree:
    try:
        root = _parse(data)
        return Tree(root, root.getroottree().docinfo.encoding, skipped, {}, {})
    except etree.XMLSyntaxError as error:
        # Recovery could hide other damage, so it only tells us how the file starts.
        sketch = _parse(data[:HEAD_BYTES], recover=True)
        if sketch is None:
            raise
        encoding = sketch.getroottree().docinfo.encoding or "UTF-8"
        try:
            text = DECLARATION.sub("", data.decode(encoding))
        except (LookupError, UnicodeError):
            raise error from None
    text, dropped = _drop_controls(text)
    text, escaped = _escape_ampersands(text)
    prefixes: list[str] = []
    try:
        root = _parse(text.encode())
    except etree.XMLSyntaxError:
        text, prefixes = _declare_prefixes(text, sketch.nsmap)
        root = _parse(text.encode())
    return Tree(
        root,
        encoding,
        skipped,
        {f"The prefix {prefix}: is not declared": 1 for prefix in prefixes},
        {repair: line + skipped for repair, line in (dropped | escaped).items()},
    )


def _parse(data: bytes, recover: bool = False) -> etree._Element:
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        recover=recover,
    )
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        # Older parsers give the same code for a text that is over their size limit.
        if error.code == etree.ErrorTypes.ERR_NO_MEMORY and "huge" not in error.msg:
            raise MemoryError from None
        raise


def _drop_controls(text: str) -> tuple[str, dict[Text, int]]:
    """Return the text without control characters, and the line of the first one."""

    def resolve(match: re.Match[str]) -> str:
        decimal, hexadecimal = match.groups()
        character = chr(int(decimal) if decimal else int(hexadecimal, 16))
        return character if CONTROL.match(character) else match[0]

    raw = SHORT_REFERENCE.sub(resolve, text)
    first = CONTROL.search(raw)
    if not first or "\0" in raw:
        return text, {}
    repair = _("A control character is not XML. It was left out, here and further on.")
    # What is left then are form feeds and vertical tabs, which part words.
    mended = CONTROL.sub(" ", values.CONTROLS.sub("", raw))
    return mended, {repair: raw.count("\n", 0, first.start()) + 1}


def _declare_prefixes(text: str, declared: Container[object]) -> tuple[str, list[str]]:
    """Return the text with all prefixes declared, and those that were not."""
    used = {prefix: namespaces.BY_TAG[tag] for prefix, tag in TELLING_TAG.findall(text)}
    if "xsi:" in text:
        used["xsi"] = namespaces.SCHEMA_INSTANCE
    missing = [prefix for prefix in used if prefix not in declared]
    declarations = "".join(f' xmlns:{prefix}="{used[prefix]}"' for prefix in missing)
    return ROOT_TAG.sub(lambda tag: tag[0] + declarations, text, count=1), missing


def _escape_ampersands(text: str) -> tuple[str, dict[Text, int]]:
    """Return the text without bare & and HTML entities, and each one's first line."""
    positions: dict[str, int] = {}

    def escape(match: re.Match[str]) -> str:
        if not match[0].startswith("&"):
            return match[0]
        characters = html5.get(match["name"] or "")
        if characters:
            positions.setdefault(match[0], match.start())
            return "".join(f"&#{ord(each)};" for each in characters)
        positions.setdefault("&", match.start())
        return "&amp;" + match[0][1:]

    mended = STRAY_AMPERSAND.sub(escape, text)
    repairs = {}
    line = 1
    counted = 0
    for found, position in positions.items():
        line += text.count("\n", counted, position)
        counted = position
        repairs[_describe(found)] = line
    return mended, repairs


def _describe(found: str) -> Text:
    if found == "&":
        return _("A bare & is not XML. It was read as &amp;, here and further on.")
    return _(
        "${entity} is HTML, not XML. It was read as “${text}”, here and further on.",
        entity=found,
        text=html5[found[1:]],
    )
