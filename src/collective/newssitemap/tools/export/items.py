"""The items of a collective.exportimport or collective.jsonify export."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.protocol.values import CONTROLS
from collective.newssitemap.tools.export.archives import has_suffix
from collective.newssitemap.tools.export.archives import Unpacker
from collective.newssitemap.tools.export.jsonstream import read_values
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BufferedReader
from pathlib import Path
from typing import Any
from typing import NamedTuple
from urllib.parse import unquote

import re


SUFFIX = ".json"
# For each archive on disk. Files that are not packed have no limit.
UNPACKED_LIMIT_MB = 200
HOST_AND_PATH = re.compile(r"(?:\w+://([^/]*))?([^?#]*)")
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
    """An item of the old site. `fields` has the old add-on's, as texts or lists."""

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
    """The items in files, archives and folders."""
    for path in paths:
        found = sorted(each for each in path.rglob("*") if has_suffix(each, SUFFIX))
        files = filter(Path.is_file, found) if path.is_dir() else [path]
        yield from _at_least_one(_read_files(files), str(path))


def read_file(file: BufferedReader, name: str, unpacker: Unpacker) -> Iterator[OldItem]:
    """The items in an open file or archive."""
    return _at_least_one(unpacker.read(file, name, _read_json), name)


def _read_files(paths: Iterable[Path]) -> Iterator[OldItem]:
    for path in paths:
        with path.open("rb") as file:
            unpacker = Unpacker(SUFFIX, UNPACKED_LIMIT_MB)
            yield from unpacker.read(file, str(path), _read_json)


def _at_least_one(items: Iterator[OldItem], name: str) -> Iterator[OldItem]:
    if (first := next(items, None)) is None:
        raise UnusableInput(_("${file} holds no exported content.", file=name))
    yield first
    yield from items


def _read_json(file: BufferedReader, name: str) -> Iterator[OldItem]:
    for raw in read_values(file, name):
        # Exporters also write lists of what they could not export.
        if isinstance(raw, dict) and ("@id" in raw or "_path" in raw):
            yield _item(raw)


def _item(raw: dict[str, Any]) -> OldItem:
    # collective.jsonify has canonical_link among the properties.
    stored = {p[0]: p[1] for p in _lists(raw.get("_properties")) if len(p) > 1} | raw
    fields = {
        key: list(map(_text, value)) if isinstance(value, list) else _text(value)
        for key in ARTICLE_FIELDS + SITEMAP_FIELDS
        if (value := stored.get(key))
    }
    if "@id" in raw:
        host, path = HOST_AND_PATH.findall(_text(raw["@id"]))[0]
        path = unquote(path).rstrip("/")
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


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = value.get("token")
    return CONTROLS.sub("", str(value or "")).strip()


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
