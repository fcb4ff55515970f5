"""Reads what the forms of the Migration page send.

The plan's form holds what matters of the export, so the server keeps nothing until
the plan is applied, and any instance of a cluster can apply it.
"""

from base64 import b64decode
from base64 import b64encode
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.tools import filekinds
from collective.newssitemap.tools.export import archives
from collective.newssitemap.tools.export import items
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading import reader
from io import BufferedReader
from io import BytesIO
from itertools import islice
from ZPublisher.HTTPRequest import FileUpload
from ZPublisher.HTTPRequest import HTTPRequest

import gzip
import json


# All files together, both as they are sent and unpacked
MAX_MB = 20
# Each item can take a line on the page. A real one has 2 kB, so 20 MB hold fewer.
MAX_ITEMS = 50_000
# Zope keeps each file of up to 4 kB in memory, and refuses a form with 1 MB of them
# before any view runs. So only the page's script can tell people.
MAX_FILES = 200
# Zope refuses a form field of more than 1 MB.
FIELD_LENGTH = 500_000

TOO_LARGE = _(
    "The upload is larger than ${limit} MB. Use the news-sitemap command instead.",
    limit=MAX_MB,
)
TOO_MANY = _(
    "Choose ${limit} files at most. For more, pack them into one zip file.",
    limit=MAX_FILES,
)


def uploaded_export(request: HTTPRequest, others: list[str]) -> Iterator[items.OldItem]:
    """Yield the items in the export field, which may be empty.

    The names of files of another kind are added to `others`.
    """
    export = items.read_files(_files(request, "export"), others, MAX_MB)
    yield from islice(export, MAX_ITEMS)
    if next(export, None) is not None:
        message = _(
            "The export has more than ${limit} items. Use the news-sitemap command "
            "instead.",
            limit=MAX_ITEMS,
        )
        raise UnusableInput(message)


def pack(old_items: Iterable[items.OldItem]) -> list[str]:
    """Return the items as the values of form fields: a small export of their own."""
    export = [
        {
            "_path": f"/site{item.path}",
            "_type": item.portal_type,
            "_uid": item.uid,
            "review_state": item.state,
            **item.fields,
        }
        for item in old_items
    ]
    if not export:
        return []
    data = gzip.compress(json.dumps(export, ensure_ascii=False).encode())
    text = b64encode(data).decode()
    return [text[at : at + FIELD_LENGTH] for at in range(0, len(text), FIELD_LENGTH)]


def unpack(packed: str) -> Iterator[items.OldItem]:
    """Yield the items that `pack` was given."""
    if not packed:
        return
    try:
        file: BufferedReader = BufferedReader(BytesIO(b64decode(packed)))
        # Items that hold next to nothing are longer here than in their export.
        yield from items.read_files([(file, "")], [], 2 * MAX_MB)
    except (UnusableInput, ValueError):
        message = _("The plan arrived damaged. Upload the export again.")
        raise UnusableInput(message) from None


def uploaded_sitemap(request: HTTPRequest) -> reader.ParsedSitemap:
    """Return the one sitemap in the sitemap field."""
    upload = next(iter(_files(request, "sitemap")), None)
    if upload is None:
        raise UnusableInput(_("Choose a sitemap file."))
    file, name = upload
    start = filekinds.start_of(file)
    unpacker = archives.Unpacker(_read_sitemap, MAX_MB)
    found = list(islice(unpacker.read(file, name), 2))
    if len(found) == 1:
        return found[0]
    if not found:
        unpacker.refuse_unopened()
    filekinds.refuse_failed_download(start, name)
    if filekinds.JSON.match(start):
        message = _("${file} is an export, but a sitemap is needed here.", file=name)
        raise UnusableInput(message)
    message = _("${file} must be one sitemap in XML, as it is or in a zip.", file=name)
    raise UnusableInput(message)


def _read_sitemap(file: BufferedReader, name: str) -> Iterator[reader.ParsedSitemap]:
    """Yield the sitemap in a file, or nothing if the file is of another kind."""
    start = filekinds.start_of(file)
    try:
        yield reader.read(file.read())
    except UnusableInput:
        # The parser's complaint is of use only if the file is meant as a sitemap.
        # In UTF-16, zeros stand between the letters.
        if filekinds.SITEMAP.match(start.replace("\0", "")):
            raise


def _files(request: HTTPRequest, field: str) -> items.Files:
    """Yield the files of a form field with their names, up to the size limit."""
    bytes_left = MAX_MB * archives.MEGABYTE
    for upload in request.form.get(field, ()):
        if isinstance(upload, FileUpload) and upload.filename:
            data = upload.read(bytes_left + 1)
            bytes_left -= len(data)
            if bytes_left < 0:
                raise UnusableInput(TOO_LARGE)
            yield BufferedReader(BytesIO(data)), upload.filename
