"""Streams the items of a collective.exportimport or collective.jsonify export."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import TextIOWrapper
from pathlib import Path
from typing import Any
from typing import BinaryIO
from typing import NamedTuple
from typing import TextIO
from urllib.parse import unquote
from urllib.parse import urlsplit

import ijson
import json


CHUNK = 64 * 1024
ARTICLE_FIELDS = ("gsm_access", "gsm_genres", "gsm_stock", "canonical_link")
SITEMAP_FIELDS = (
    "sitemapType",
    "portalTypes",
    "states",
    "blackout_list",
    "reg_exp",
    "urls",
    "pingTransitions",
)


class OldItem(NamedTuple):
    path: str
    portal_type: str
    fields: dict[str, Any]
    uid: str = ""
    state: str = ""
    title: str = ""
    language: str = ""
    host: str = ""
    # The site's own path on that host, where the item tells it.
    root: str | None = ""


def read_paths(paths: Iterable[Path]) -> Iterator[OldItem]:
    for path in paths:
        files = sorted(path.rglob("*.json")) if path.is_dir() else [path]
        yield from _at_least_one(_read_files(files), str(path))


def read_upload(file: BinaryIO, name: str) -> Iterator[OldItem]:
    return _at_least_one(_read(file, name), name)


def _read_files(paths: list[Path]) -> Iterator[OldItem]:
    for path in paths:
        with path.open("rb") as file:
            yield from _read(file, str(path))


def _at_least_one(items: Iterator[OldItem], name: str) -> Iterator[OldItem]:
    if (first := next(items, None)) is None:
        raise UnusableInput(_("${file} holds no exported content.", file=name))
    yield first
    yield from items


def _read(file: BinaryIO, name: str) -> Iterator[OldItem]:
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    try:
        with TextIOWrapper(file, encoding) as text:
            for raw in _values(text):
                # Exporters also write lists of what they could not export.
                if isinstance(raw, dict) and ("@id" in raw or "_path" in raw):
                    yield _item(raw)
    except (ijson.JSONError, ValueError) as error:
        cause = " ".join(str(error).split()).partition(" (right here)")[0]
        message = _("${file} is not valid JSON: ${cause}", file=name, cause=cause)
        raise UnusableInput(message) from None


def _values(text: TextIO) -> Iterator[Any]:
    chunk = text.read(size := CHUNK)
    found = ijson.sendable_list()
    prefix = "item" if chunk.lstrip().startswith("[") else ""
    parser = ijson.items_coro(found, prefix, multiple_values=True)
    while chunk:
        parser.send(chunk.encode())
        # The parser rescans an unfinished string at each chunk. Growing chunks keep
        # the time for an embedded file linear.
        size = CHUNK if found else size * 2
        yield from found
        found.clear()
        chunk = text.read(size)
    parser.close()
    yield from found


def _item(raw: dict[str, Any]) -> OldItem:
    # collective.jsonify has canonical_link among the properties.
    stored = {p[0]: p[1] for p in _lists(raw.get("_properties")) if len(p) > 1} | raw
    fields = {
        key: stored[key] for key in ARTICLE_FIELDS + SITEMAP_FIELDS if key in stored
    }
    if "@id" in raw:
        host, path = _split(raw["@id"])
        parent = raw.get("parent")
        in_root = isinstance(parent, dict) and parent.get("@type") == "Plone Site"
        root = path.rpartition("/")[0] if in_root else None
    else:
        host, path = "", _text(raw["_path"])
        root = "/".join(path.split("/")[:2])
    return OldItem(
        path=path,
        portal_type=_text(raw.get("@type") or raw.get("_type")),
        fields=fields,
        uid=_text(raw.get("UID") or raw.get("_uid")),
        state=_text(raw.get("review_state"))
        or _last_state(raw.get("_workflow_history")),
        title=_text(raw.get("title")),
        language=_text(raw.get("language")),
        host=host,
        root=root,
    )


def _split(url: object) -> tuple[str, str]:
    parts = urlsplit(_text(url))
    return parts.netloc, unquote(parts.path).rstrip("/")


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = value.get("token")
    return str(value or "").strip()


def _lists(value: object) -> list[list[Any]]:
    members = value if isinstance(value, list) else []
    return [
        each
        for each in members
        if isinstance(each, list) and isinstance(each and each[0], str)
    ]


def _last_state(histories: object) -> str:
    if not isinstance(histories, dict):
        return ""
    last = [each[-1] for each in histories.values() if isinstance(each, list) and each]
    # With several workflows, the export does not say which one is in force.
    return (
        _text(last[0].get("review_state"))
        if len(last) == 1 and isinstance(last[0], dict)
        else ""
    )
