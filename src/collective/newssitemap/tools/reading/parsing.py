"""Bytes to an XML tree, safely, and with what copying and pasting breaks repaired."""

from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BytesIO
from lxml import etree
from typing import NamedTuple

import gzip
import re
import zlib


GZIP_MAGIC = b"\x1f\x8b"
# Blank lines, and the fold marks of a browser's XML view
LEADING_JUNK = re.compile(
    rb"(?:\xef\xbb\xbf)?((?:[\s+-]|\xe2\x88\x92|\xe2\x96\xbc){1,4096})(?=<[^\0])"
)
TELLING_TAG = re.compile(rf"<([\w.-]{{1,64}}):({'|'.join(namespaces.BY_TAG)})[\s/>]")
ROOT_TAG = re.compile(r"<(?:[\w.-]{1,64}:)?(?:urlset|sitemapindex)(?=[\s/>])")
DECLARATION = re.compile(r"\A\ufeff?(<\?xml[^>]*\?>)?")


class Tree(NamedTuple):
    root: etree._Element
    encoding: str
    skipped_lines: int
    repairs: list[str]


def unpack(data: bytes) -> bytes:
    """Undo gzip, within the size limit."""
    if data.startswith(GZIP_MAGIC) and len(data) <= MAX_BYTES:
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise UnusableInput(_("Damaged gzip data: ${cause}", cause=error)) from None
    if len(data) > MAX_BYTES:
        raise UnusableInput(_("The file is larger than 50 MB, uncompressed."))
    return data


def parse(data: bytes) -> Tree:
    data = unpack(data)
    repairs, skipped = [], 0
    if junk := LEADING_JUNK.match(data):
        data, skipped = data[junk.end() :], junk[1].count(b"\n")
        if junk[1].strip() or data.startswith(b"<?xml"):
            repairs.append("There is text before the XML starts")
    try:
        root, encoding, undeclared = _parse_with_prefixes(data)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+$", "", error.msg).strip()
        line = (error.lineno or 1) + skipped
        message = _("Malformed XML in line ${line}: ${cause}", line=line, cause=cause)
        raise UnusableInput(message, line) from None
    dtd = root.getroottree().docinfo.internalDTD
    if (dtd is not None and dtd.entities()) or any(
        True for _ in root.iter(etree.Entity)
    ):
        raise UnusableInput(_("The file uses XML entities, which are not expanded."))
    repairs += [f"The prefix {prefix}: is not declared" for prefix in undeclared]
    return Tree(root, encoding, skipped, repairs)


def _parse_with_prefixes(data: bytes) -> tuple[etree._Element, str, list[str]]:
    try:
        root = _parse(data)
        return root, root.getroottree().docinfo.encoding, []
    except etree.XMLSyntaxError as error:
        if error.code != etree.ErrorTypes.NS_ERR_UNDEFINED_NAMESPACE:
            raise
        # Recovery could hide other damage, so it only tells us what to declare.
        sketch = _parse(data, recover=True)
        encoding = sketch.getroottree().docinfo.encoding
        try:
            text = data.decode(encoding)
        except (LookupError, UnicodeError):
            raise error from None
    used = {prefix: namespaces.BY_TAG[tag] for prefix, tag in TELLING_TAG.findall(text)}
    if "xsi:" in text:
        used["xsi"] = namespaces.SCHEMA_INSTANCE
    missing = {
        prefix: uri for prefix, uri in used.items() if prefix not in sketch.nsmap
    }
    declarations = "".join(
        f' xmlns:{prefix}="{uri}"' for prefix, uri in missing.items()
    )
    text = ROOT_TAG.sub(lambda tag: tag[0] + declarations, text, count=1)
    return _parse(DECLARATION.sub("", text).encode()), encoding, list(missing)


def _parse(data: bytes, recover: bool = False) -> etree._Element:
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        recover=recover,
    )
    return etree.fromstring(data, parser)
