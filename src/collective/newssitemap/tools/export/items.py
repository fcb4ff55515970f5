"""The items of a collective.exportimport or collective.jsonify export."""

from collections import defaultdict
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.values import CONTROLS
from collective.newssitemap.tools import filekinds
from collective.newssitemap.tools.export import archives
from collective.newssitemap.tools.export import jsonstream
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BufferedReader
from pathlib import Path
from typing import Any
from typing import NamedTuple
from urllib.parse import unquote

import re


# For each archive on disk. Files that are not packed have no limit.
UNPACKED_LIMIT_MB = 200
JSON_NAMES = (".json", ".json.gz", ".json.bz2", ".json.xz")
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
# Fields are split later, at commas and at line breaks, which `repr` writes as \n.
SEPARATORS = ",，、\\"

Files = Iterable[tuple[BufferedReader, str]]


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
    # The site's own path on that host, or None if the item does not tell it
    root: str | None = ""

    @property
    def id(self) -> str:
        """The last part of its path."""
        return self.path.rpartition("/")[2]


class SiteRoots:
    """Learns each host's root from all items, and then takes it off their paths."""

    def __init__(self) -> None:
        self._roots: dict[str, str] = {}
        self._first_names: dict[str, set[str]] = defaultdict(set)

    def learn(self, item: OldItem) -> None:
        """Note what the item tells of the root."""
        if item.root is not None:
            self._roots[item.host] = item.root
        names = self._first_names[item.host]
        # Two names are enough to show that the paths do not all start alike.
        if len(names) < 2:
            names.add(item.path.lstrip("/").partition("/")[0])

    def infer(self, is_on_new_site: Callable[[str], object]) -> None:
        """Find the roots that an export of only some types does not show.

        If all paths start with a name unknown to the new site, it was the site's id.
        """
        for host, (name, *others) in self._first_names.items():
            if not others and not is_on_new_site(f"/{name}"):
                self._roots.setdefault(host, f"/{name}")

    def in_site(self, item: OldItem) -> OldItem:
        """Return the item with its path from the site's root."""
        root = self._roots.get(item.host, "")
        if not is_within(item.path, root):
            return item
        return item._replace(path=item.path[len(root) :])


def read_paths(
    paths: Iterable[Path], passed_over: list[str] | None = None
) -> Iterator[OldItem]:
    """Yield the items in files, archives and folders, as `read_files` does."""
    if passed_over is None:
        passed_over = []
    return read_files(_open_files(paths), passed_over)


def read_files(
    files: Files, passed_over: list[str], limit_mb: int | None = None
) -> Iterator[OldItem]:
    """Yield the items. If there are files, one of them at least must hold some.

    The names of files of another kind are added to `passed_over`. A limit is for all
    archives together. Without one, each has UNPACKED_LIMIT_MB.
    """
    unpacker = archives.Unpacker(_read, limit_mb or UNPACKED_LIMIT_MB)
    first_file = None
    has_items = False
    for file, name in files:
        if first_file is None:
            first_file = filekinds.start_of(file), name
        if limit_mb is None:
            unpacker.renew_limit()
        for item in unpacker.read(file, name):
            has_items = True
            yield item
    passed_over.extend(_worth_naming(unpacker.passed_over))
    if first_file and not has_items:
        start, name = first_file
        unpacker.refuse_unopened()
        _refuse_known_mistake(start, name)
        message = _(
            "${file} holds no exported content. Give the JSON files, in UTF-8, of "
            "collective.exportimport or collective.jsonify, or a zip or gzip file of "
            "them.",
            file=name,
        )
        raise UnusableInput(message)


def _open_files(paths: Iterable[Path]) -> Files:
    """Yield each file, and each file below each folder, while it is open."""
    for path in paths:
        files = [path]
        if path.is_dir():
            files = sorted(each for each in path.rglob("*") if each.is_file())
        if not files:
            raise UnusableInput(_("${file} is empty.", file=path))
        for each in files:
            with each.open("rb") as file:
                yield file, str(each)


def _worth_naming(paths: Iterable[str]) -> Iterator[str]:
    """Yield the files' names, but for hidden files and the exporters' other files."""
    for path in paths:
        name = _text(Path(path).name)
        if not name.startswith(".") and not name.lower().endswith(JSON_NAMES):
            yield name


def _read(file: BufferedReader, name: str) -> Iterator[OldItem]:
    """Yield the items of one file that is not packed.

    What is called JSON must be JSON. Other files are read if they look like it.
    """
    start = filekinds.start_of(file)
    # macOS adds hidden files such as ._1.json.
    if name.lower().endswith(JSON_NAMES) and not Path(name).name.startswith("."):
        _refuse_known_mistake(start, name)
    elif not filekinds.JSON.match(start):
        return
    for raw in jsonstream.read_values(file, name):
        # Exporters also write the order of items, and lists of what they left out.
        if isinstance(raw, dict) and ("@id" in raw or "_path" in raw):
            item = _item(raw)
            written = repr(item.fields)
            jsonstream.refuse_too_many(sum(map(written.count, SEPARATORS)), name)
            yield item


def _refuse_known_mistake(start: str, name: str) -> None:
    filekinds.refuse_failed_download(start, name)
    if filekinds.SITEMAP.match(start):
        message = _("${file} is a sitemap, but an export is needed here.", file=name)
        raise UnusableInput(message)


def _item(raw: dict[str, Any]) -> OldItem:
    host, path, root = _location(raw)
    state = _text(raw.get("review_state")) or _last_state(raw.get("_workflow_history"))
    return OldItem(
        path=path,
        portal_type=_text(raw.get("@type") or raw.get("_type")),
        fields=_fields(raw),
        uid=_text(raw.get("UID") or raw.get("_uid")),
        state=state,
        title=_text(raw.get("title")),
        language=_text(raw.get("language")),
        host=host,
        root=root,
    )


def _location(raw: dict[str, Any]) -> tuple[str, str, str | None]:
    """Return an item's host, its path, and the site's path if the item tells it."""
    if "@id" not in raw:
        path = _text(raw["_path"])
        return "", path, "/".join(path.split("/")[:2])
    host, path = HOST_AND_PATH.findall(_text(raw["@id"]))[0]
    path = unquote(path).rstrip("/")
    match raw.get("parent"):
        case {"@type": "Plone Site"}:
            return host, path, path.rpartition("/")[0]
        case {"UID": str()} if path.count("/") == 2:
            return host, path, ""  # The first name is a folder's, and not the site's.
    return host, path, None


def _fields(raw: dict[str, Any]) -> dict[str, Any]:
    """Return those of the old add-on's fields that have a value."""
    # collective.jsonify has canonical_link among the properties.
    stored = dict(_pairs(raw.get("_properties"))) | raw
    names = ARTICLE_FIELDS + SITEMAP_FIELDS
    return {name: _texts(stored[name]) for name in names if stored.get(name)}


def _texts(value: object) -> str | list[str]:
    if isinstance(value, list):
        return list(dict.fromkeys(map(_text, value)))
    return _text(value)


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = value.get("token")
    return CONTROLS.sub("", str(value or "")).strip()


def _pairs(properties: object) -> Iterator[tuple[str, object]]:
    if not isinstance(properties, list):
        return
    for each in properties:
        match each:
            case [str(name), value, *_]:
                yield name, value


def _last_state(histories: object) -> str:
    """Return the state at the end of an item's workflow history.

    With several workflows, the export does not say which one is in force.
    """
    if not isinstance(histories, dict):
        return ""
    match [history for history in histories.values() if history]:
        case [[*_, {"review_state": state}]]:
            return _text(state)
    return ""
