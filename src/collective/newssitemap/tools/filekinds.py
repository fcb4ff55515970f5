"""Tells the kind of a file by how it starts."""

from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BufferedReader

import re


HEAD_BYTES = 4096

# These match a file's first bytes.
GZIP = re.compile(rb"\x1f\x8b")
BZIP2 = re.compile(rb"BZh[1-9](1AY&SY|\x17rE8P\x90)")
XZ = re.compile(rb"\xfd7zXZ\x00")
ZIP = re.compile(rb"PK(\x03\x04|\x05\x06)")
TAR = re.compile(rb".{257}ustar(\x00|  \x00)", re.DOTALL)
# 7-Zip, RAR and Zstandard
OTHER_ARCHIVE = re.compile(rb"7z\xbc\xaf\x27\x1c|Rar!\x1a\x07|\x28\xb5\x2f\xfd")

# These match the result of `start_of`.
JSON = re.compile(r'\[\s*([][{"]|$)|\{\s*(["}]|$)')
WEB_PAGE = re.compile(r"(?is)(?=<).*<(!doctype html|html|head|body)\b")
# A sitemap that was copied out of a browser has some text before its first tag.
SITEMAP = re.compile(r"(?s)[^<{]*(?=<).*<(\w+:)?(urlset|sitemapindex)\b")


def is_archive(data: bytes) -> bool:
    """Return whether the bytes are the start of an archive or a compressed file."""
    return any(kind.match(data) for kind in (GZIP, BZIP2, XZ, ZIP, TAR, OTHER_ARCHIVE))


def start_of(file: BufferedReader) -> str:
    """Return the first characters after any blanks, without moving on in the file."""
    head = file.peek(HEAD_BYTES)[:HEAD_BYTES]
    return head.decode("utf-8-sig", "replace").lstrip()


def refuse_failed_download(start: str, name: str) -> None:
    """Refuse what a browser saves when it did not get the file."""
    if not start:
        raise UnusableInput(_("${file} is empty.", file=name))
    if WEB_PAGE.match(start):
        message = _(
            "${file} is a web page, perhaps a login page or an error page. "
            "Download the file again.",
            file=name,
        )
        raise UnusableInput(message)
