"""A file that is cut off says so, wherever the cut falls."""

from collective.newssitemap.tools.export.items import read_files
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.reader import read
from io import BufferedReader
from io import BytesIO

import bz2
import gzip
import lzma
import pytest
import tarfile
import zipfile


START = '<?xml version="1.0"?>\n<urlset'
SITEMAP = f"""{START} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:n="n">
<!-- <b> -->
<url><loc>https://a.test/?a&amp;b&c</loc>
<n:news><n:title>東京 &#233; <![CDATA[<b>]]></n:title></n:news></url>
</urlset>"""
EXPORT = r"""[{"@id": "/a", "title": "東京 \u00e9\ud83d\ude00\n", "text": null},
{"@id": "/b", "size": -1.5e+3, "flags": [true, false, -Infinity]}]""".encode()


def items_in(data, name):
    return list(read_files([(BufferedReader(BytesIO(data)), name)], []))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_sitemap(encoding):
    data = SITEMAP.encode(encoding)
    for length in range(len(START.encode(encoding)), len(data) - 1):
        with pytest.raises(UnusableInput, match="ends before all tags") as refusal:
            read(data[:length])
    assert refusal.value.line == 6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SITEMAP.replace("</urlset>", "</urlst>"), "is closed by </urlst>"),
        (SITEMAP.replace("]]>", ""), "CDATA section is not closed"),
        ("<urlset/>a", "Something follows"),
    ],
)
def test_a_whole_sitemap_keeps_its_own_cause(text, cause):
    with pytest.raises(UnusableInput, match=cause):
        read(text.encode())


def test_an_export():
    assert len(items_in(EXPORT, "a.json")) == 2
    for length in range(1, len(EXPORT)):
        with pytest.raises(UnusableInput, match="ends too early"):
            items_in(EXPORT[:length], "a.json")


@pytest.mark.parametrize("data", [EXPORT + b" a", EXPORT.replace(b"]}]", b"]a}]")])
def test_a_whole_export_keeps_its_own_cause(data):
    with pytest.raises(UnusableInput, match="see line 2"):
        items_in(data, "a.json")


def as_zip(data):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.json", data)
    return packed.getvalue()


def as_tar(data):
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name in ("a.json", "b.json"):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, BytesIO(data))
    return packed.getvalue()[: 5 * tarfile.BLOCKSIZE]


@pytest.mark.parametrize(
    "pack", [gzip.compress, bz2.compress, lzma.compress, as_zip, as_tar]
)
def test_an_archive(pack):
    data = pack(EXPORT)
    assert items_in(data, "a")
    for length in range(len(data) // 8, len(data), 7):
        with pytest.raises(UnusableInput, match="ends too early"):
            items_in(data[:length], "a")
