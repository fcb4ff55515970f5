"""Opens zip, gzip and tar files, within a limit on what they unpack to."""

from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BufferedReader
from pathlib import PurePath
from typing import Any
from typing import TypeVar

import gzip
import re
import tarfile
import zipfile
import zlib


MEGABYTE = 2**20
GZIP = re.compile(rb"\x1f\x8b")
ZIP = re.compile(rb"PK(\x03\x04|\x05\x06)")
TAR = re.compile(rb".{257}ustar(\x00|  \x00)", re.DOTALL)
# Python unpacks the other methods without a bound on memory.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_ENCRYPTED = 0x1
DAMAGE = (
    EOFError,
    NotImplementedError,
    OSError,
    ValueError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

Result = TypeVar("Result")


def has_suffix(path: PurePath, suffix: str) -> bool:
    """Whether a file is of that kind, and not a hidden one such as macOS adds."""
    return path.suffix.lower() == suffix and not path.name.startswith(".")


class Unpacker:
    """Takes the files with one suffix. The limit is for all its archives together."""

    def __init__(self, suffix: str, limit_mb: int) -> None:
        self._suffix, self._limit_mb = suffix, limit_mb
        self._room = limit_mb * MEGABYTE

    def read(
        self,
        file: BufferedReader,
        name: str,
        reader: Callable[[BufferedReader, str], Iterable[Result]],
    ) -> Iterator[Result]:
        """Give the reader each file in an archive, or the file if it is no archive."""
        head = file.peek(tarfile.BLOCKSIZE)
        if ZIP.match(head):
            members = self._zip(file, name)
        elif GZIP.match(head):
            members = self._gzip(file, name)
        elif TAR.match(head):
            members = self._tar(file, name)
        else:
            yield from reader(file, name)
            return
        try:
            for stream, member_name in members:
                yield from reader(BufferedReader(stream), member_name)
        except DAMAGE:
            message = _("${file} is a damaged archive. Pack it again.", file=name)
            raise UnusableInput(message) from None

    def _zip(self, file: BufferedReader, name: str) -> Iterator[tuple[Any, str]]:
        with zipfile.ZipFile(file) as archive:
            members = [m for m in archive.infolist() if self._is_wanted(m.filename)]
            # Python reads no more of a member than the size that it declares.
            self._count(sum(each.file_size for each in members), name)
            for each in members:
                if each.compress_type not in ZIP_METHODS or (
                    each.flag_bits & ZIP_ENCRYPTED
                ):
                    message = _(
                        "${file} has a password or an unusual compression. "
                        "Pack it again as a plain zip file.",
                        file=name,
                    )
                    raise UnusableInput(message)
                yield archive.open(each), f"{name}/{each.filename}"

    def _gzip(self, file: BufferedReader, name: str) -> Iterator[tuple[Any, str]]:
        stream: Any = gzip.GzipFile(fileobj=file, mode="rb")
        # Seeking measures the content without keeping it, and stops at its end.
        self._count(stream.seek(self._room + 1), name)
        stream.seek(0)
        if TAR.match(stream.peek(tarfile.BLOCKSIZE)):
            yield from self._tar(stream, name)
        else:
            yield stream, name

    def _tar(self, file: BufferedReader, name: str) -> Iterator[tuple[Any, str]]:
        with tarfile.open(fileobj=file, mode="r:", errors="replace") as archive:
            for each in archive:
                # A sparse member can be of any size, and is never text.
                if each.isfile() and not each.issparse() and self._is_wanted(each.name):
                    yield archive.extractfile(each), f"{name}/{each.name}"

    def _is_wanted(self, member_name: str) -> bool:
        return has_suffix(PurePath(member_name), self._suffix)

    def _count(self, size: int, name: str) -> None:
        self._room -= size
        if self._room < 0:
            message = _(
                "${file} unpacks to more than ${limit} MB. Unpack it yourself, and "
                "give the result to the news-sitemap command.",
                file=name,
                limit=self._limit_mb,
            )
            raise UnusableInput(message)
