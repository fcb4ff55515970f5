"""Reading the export of an old site."""

from collective.newssitemap.tools.export import archives
from collective.newssitemap.tools.export import items
from collective.newssitemap.tools.export import jsonstream
from collective.newssitemap.tools.export.items import read_paths
from collective.newssitemap.tools.messages import UnusableInput
from contextlib import suppress
from functools import partial
from hypothesis import given
from hypothesis import strategies as st
from io import BufferedReader
from io import BytesIO
from tests.data import CHROME
from tests.data import EXPORTS
from tests.data.archives import jsonify_files
from tests.data.archives import tarred
from tests.data.archives import WRONG_KINDS
from tests.data.archives import zipped

import bz2
import errno
import gzip
import json
import lzma
import pytest
import random
import tracemalloc
import zipfile


EXPORT = EXPORTS["exportimport"][0]
TEXT = json.dumps(json.loads(EXPORT.read_bytes()), ensure_ascii=False, indent=1)
ITEM = b'{"@id": "https://www.example.org/a"}'
TARS = [partial(tarred, mode=mode) for mode in ("w:gz", "w:bz2", "w:xz")]
MACOS = {"__MACOSX/._1.json": b"\x00\x05\x16\x07", "0/.DS_Store": b"\x00"}


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "export").write_bytes(content)
        return list(read_paths([tmp_path / "export"]))

    return read


FORMS = {
    "with a byte order mark": TEXT.encode("utf-8-sig"),
    "from Windows": TEXT.replace("\n", "\r\n").encode(),
    "one item a line": "\n".join(map(json.dumps, json.loads(TEXT))).encode(),
    "with NaN": TEXT.replace('"UID"', '"a": [NaN, -Infinity, 1e999], "UID"').encode(),
    "with a long number": TEXT.replace('"UID"', f'"a": {"9" * 5000}, "UID"').encode(),
    "half an emoji": TEXT.replace('"title": "', '"title": "\\ud83d').encode(),
    "half an emoji, from Python 2": TEXT.replace(
        '"title": "', '"title": "\ud83d'
    ).encode(errors="surrogatepass"),
    "gzip": gzip.compress(TEXT.encode()),
    "bzip2": bz2.compress(TEXT.encode()),
    "xz": lzma.compress(TEXT.encode()),
    "gzip in a zip": zipped({"a.json.gz": gzip.compress(TEXT.encode())}),
    "zip in a tar.gz": tarred({"a.zip": zipped({"a.txt": TEXT})}),
    "zip": zipped({"Export.JSON": TEXT, "notes.txt": "x"} | MACOS),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_file_gives_the_same_items(read, form):
    expected = list(read_paths([EXPORT]))
    assert len(expected) == 24
    assert read(FORMS[form]) == expected


@pytest.mark.parametrize("pack", [zipped, *TARS, partial(tarred, mode="w")])
def test_an_archive_of_a_folder_gives_the_same_items(read, pack):
    files = {f"export/0/{name}": data for name, data in jsonify_files().items()}
    assert read(pack(files | MACOS)) == list(read_paths(EXPORTS["jsonify"]))


OTHER_FILES = {
    "export_ordering.json": b'[{"uuid": "a", "order": 0}]',
    "export_redirects.json.gz": gzip.compress(b'{"/Plone/a": "/Plone/b"}'),
    "more.json.gz": gzip.compress(ITEM),
    "more.jsonl": ITEM + b"\n" + ITEM,
    "more.zip": zipped({"a.json": ITEM}),
    "desktop.ini": b"[.ShellClassInfo]",
    "notes.rtf": rb"{\rtf1}",
    "._a.json": b"\x00\x05\x16\x07",
    "login.json": b"<html>",
    **WRONG_KINDS,
}


@given(st.sets(st.sampled_from(sorted(OTHER_FILES))))
def test_files_give_the_same_loose_in_a_folder_and_packed(tmp_path_factory, names):
    def outcome(*paths):
        try:
            found = list(read_paths(paths, passed_over := []))
        except UnusableInput as error:
            return error.args[0].template
        return found, sorted(passed_over)

    files = {"a.json": ITEM} | {name: OTHER_FILES[name] for name in names}
    files = dict(sorted(files.items()))
    folder, packed = tmp_path_factory.mktemp("a"), tmp_path_factory.mktemp("b") / "c"
    for name, content in files.items():
        (folder / name).write_bytes(content)
    loose = outcome(*(folder / name for name in files))
    if "login.json" in names:
        assert "is a web page" in loose
    else:
        assert loose[1] == sorted(names & {*WRONG_KINDS, "desktop.ini", "notes.rtf"})
    assert outcome(folder) == loose
    for pack in (zipped, tarred):
        packed.write_bytes(pack(files))
        assert outcome(packed) == loose


VALUES = st.recursive(
    st.none() | st.booleans() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@given(st.lists(st.dictionaries(st.text(), VALUES, max_size=3)), st.integers(1, 40))
def test_values_are_the_same_wherever_a_chunk_ends(values, chunk):
    file = BufferedReader(BytesIO(json.dumps(values).encode()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jsonstream, "CHUNK", chunk)
        assert list(jsonstream.read_values(file, "a")) == values


@given(st.lists(st.text('",[{\\a', max_size=20), min_size=1), st.integers(1, 9))
def test_the_limit_counts_values_and_not_what_texts_hold(texts, chunk):
    def read(limit):
        patch.setattr(jsonstream, "MAX_VALUES", limit)
        file = BufferedReader(BytesIO(json.dumps(value).encode()))
        return list(jsonstream.read_values(file, "a"))

    value = {"a": [*texts, "b" * 50]}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jsonstream, "CHUNK", chunk)
        assert read(len(texts) + 2) == [value]
        with pytest.raises(UnusableInput, match="an item of more than"):
            read(len(texts) + 1)


@pytest.mark.parametrize("before", [b"", b'"%s",' % (b"a" * 3_000_000)], ids=len)
@pytest.mark.parametrize("value", [b"[],", b'{"a":{}},', b'"ab",'])
@pytest.mark.slow
def test_an_item_of_too_many_values_is_refused_in_little_memory(read, before, value):
    item = b'{"@id": "/a", "b": [%s%s 0]}' % (before, value * 2_000_000)
    packed = gzip.compress(item, 1)
    tracemalloc.start()
    with pytest.raises(UnusableInput, match="an item of more than 200000 values"):
        read(packed)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000_000


def test_a_file_that_is_cut_anywhere_is_refused(read):
    content = b'[{"@id": "/a", "b": [true, "\\u00e9"]}, {"@id": "/c"}]'
    assert len(read(content)) == 2
    for end in range(1, len(content)):
        with pytest.raises(UnusableInput, match="not valid JSON"):
            read(content[:end])


REFUSED = {
    "is empty": b" \n",
    "is a web page": b"<!-- Proxy -->\n<HTML><body>502",
    "is a sitemap": b'<?xml version="1.0"?>\n<urlset/>',
    "see line 5001": b"[" + (ITEM + b",\n") * 5000 + b"{oops}" + ITEM * 5000,
    "not JSON in UTF-8": '{"@id": "é"}'.encode("latin-1"),
    "export/a.json is not JSON in UTF-8": zipped({"a.json": TEXT.encode("utf-16")}),
    "Give the JSON files, in UTF-8": TEXT.encode("utf-16"),
    "too many archives": zipped({"a": zipped({"b": tarred({"c": zipped({})})})}),
    "more than 200000 values": b'{"@id": "", "gsm_stock": "%s"}' % (b"a," * 200_001),
    "nested too deeply": b'{"a":' * 200_000,
    "export/b.json is empty": zipped({"a.json": ITEM, "b.json": b""}),
    "unusual compression": zipped({"a.json": ITEM}, zipfile.ZIP_BZIP2),
    "export ends too early": zipped({"a.json": ITEM})[:-10],
    "holds no exported content": zipped({}),
    "export is an archive of a kind that cannot": b"Rar!\x1a\x07\x01\x00",
    "export/a.zst is an archive of a kind": zipped({"a.zst": b"\x28\xb5\x2f\xfd"}),
    "is a sitemap, but": CHROME.encode() + b"<urlset/>",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_the_cause_of_a_refusal_is_named(read, cause):
    with pytest.raises(UnusableInput, match=cause):
        read(REFUSED[cause])


def test_a_full_disk_is_not_called_damage(read, monkeypatch):
    def full_disk():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(archives, "TemporaryFile", full_disk)
    with pytest.raises(UnusableInput, match="cannot be unpacked: No space left"):
        read(zipped({"a.zip": zipped({"a.json": ITEM})}))


def understated(archive):
    """The zip, with a directory that gives its member a size of 100 bytes."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + (100).to_bytes(4, "little") + archive[at + 4 :]


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (lambda files: gzip.compress(files["a.json"]) * 50, "more than 1 MB"),
        (tarred, "more than 1 MB"),
        (lambda files: bz2.compress(files["a.json"][: 2**20]) * 50, "more than 1 MB"),
        (lambda files: lzma.compress(files["a.json"], preset=0), "more than 1 MB"),
        (zipped, "more than 1 MB"),
        (lambda files: understated(zipped(files)), "damaged archive"),
    ],
)
def test_a_bomb_is_refused_without_being_unpacked(read, monkeypatch, pack, cause):
    monkeypatch.setattr(items, "UNPACKED_LIMIT_MB", 1)
    bomb = pack({"a.json": b'["' + b"a" * 20_000_000})
    tracemalloc.start()
    with pytest.raises(UnusableInput, match=cause):
        read(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


@pytest.mark.parametrize("pack", [zipped, *TARS])
def test_damage_to_an_archive_never_gives_other_items(read, pack):
    archive, dice = pack({"a.json": ITEM}), random.Random(1)
    expected = read(archive)
    for at in range(len(archive)):
        damaged = archive[:at] + dice.randbytes(1) + archive[at + 1 :]
        with suppress(UnusableInput):
            assert read(damaged) == expected


def test_memory_does_not_grow_with_the_file(tmp_path):
    item = json.dumps({"@id": "/a", "data": "A" * 20_000})
    (tmp_path / "a.json").write_text(f"[{','.join([item] * 1000)}]")
    tracemalloc.start()
    count = sum(1 for _item in read_paths([tmp_path]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count, peak < 1_000_000) == (1000, True)
