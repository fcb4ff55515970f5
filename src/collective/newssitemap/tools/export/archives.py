"""Takes files as people hand them over: loose or packed, and some of the wrong kind."""

from collections.abc import Callable
from collections.abc import Iterator
from collective.newssitemap.tools import filekinds
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from contextlib import contextmanager
from functools import partial
from io import BufferedReader
from tempfile import TemporaryFile
from typing import Any
from typing import Generic
from typing import TypeVar

import bz2
import errno
import gzip
import lzma
import shutil
import tarfile
import zipfile
import zlib


MEGABYTE = 2**20
MAX_DEPTH = 3
COMPRESSIONS: dict[Any, Callable[[Any], Any]] = {
    filekinds.GZIP: gzip.open,
    filekinds.BZIP2: bz2.open,
    filekinds.XZ: lzma.open,
}
# Python unpacks the other methods without a bound on memory.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_ENCRYPTED = 0x1
TAR_ENDS_EARLY = ("unexpected end of data", "truncated header", "empty header")
DAMAGE = (
    EOFError,
    NotImplementedError,
    OSError,
    ValueError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

Result = TypeVar("Result")
# The stream and the name of each file in an archive
Members = Iterator[tuple[Any, str]]
Opener = Callable[[Any, str], Members]


class Unpacker(Generic[Result]):
    """Gives each file to a reader, in the same way whether or not it is packed."""

    def __init__(
        self, reader: Callable[[BufferedReader, str], Iterator[Result]], limit_mb: int
    ) -> None:
        """Set the reader, and the limit on what all archives together unpack to."""
        self._reader = reader
        self._limit_mb = limit_mb
        self._bytes_left = limit_mb * MEGABYTE
        # The names of the files in which the reader found nothing. If that holds for
        # a whole archive, such as a Word document, only the archive is named.
        self.passed_over: list[str] = []
        # The names of the archives whose kind cannot be unpacked
        self._unopened: list[str] = []

    def renew_limit(self) -> None:
        """Allow the next archives to unpack to the whole limit again."""
        self._bytes_left = self._limit_mb * MEGABYTE

    def refuse_unopened(self) -> None:
        """Name an archive that could not be unpacked as the cause, if there was one."""
        if self._unopened:
            message = _(
                "${file} is an archive of a kind that cannot be read here. Pack its "
                "files again as a zip file.",
                file=self._unopened[0],
            )
            raise UnusableInput(message)

    def read(self, file: BufferedReader, name: str, depth: int = 0) -> Iterator[Result]:
        """Yield what the reader finds in a file, or in the files of an archive."""
        head = file.peek(tarfile.BLOCKSIZE)
        if filekinds.OTHER_ARCHIVE.match(head):
            self._unopened.append(name)
        opener = self._opener(head)
        if opener:
            results = self._unpack(file, name, opener, depth + 1)
        else:
            results = self._reader(file, name)
        named_before = len(self.passed_over)
        first = next(results, None)
        if first is None:
            self.passed_over[named_before:] = [name]
        else:
            yield first
            yield from results

    def _opener(self, head: bytes) -> Opener | None:
        if filekinds.ZIP.match(head):
            return self._open_zip
        for kind, decompress in COMPRESSIONS.items():
            if kind.match(head):
                return partial(self._open_compressed, decompress)
        if filekinds.TAR.match(head):
            return self._open_tar
        return None

    def _unpack(
        self, file: Any, name: str, opener: Opener, depth: int
    ) -> Iterator[Result]:
        if depth > MAX_DEPTH:
            message = _("${file} lies in too many archives. Unpack it.", file=name)
            raise UnusableInput(message)
        with _seekable(file, is_packed=depth > 1) as archive:
            try:
                for stream, member in opener(archive, name):
                    yield from self.read(BufferedReader(stream), member, depth)
            except DAMAGE as error:
                raise UnusableInput(_describe(error, name)) from None

    def _open_zip(self, file: Any, name: str) -> Members:
        # It starts like a zip file, so it lacks the list of members at the end.
        if not zipfile.is_zipfile(file):
            raise EOFError
        with zipfile.ZipFile(file) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            # Python reads no more of a member than the size that it declares.
            self._count(sum(each.file_size for each in members), name)
            for each in members:
                has_password = each.flag_bits & ZIP_ENCRYPTED
                if has_password or each.compress_type not in ZIP_METHODS:
                    message = _(
                        "${file} has a password or an unusual compression. "
                        "Pack it again as a plain zip file.",
                        file=name,
                    )
                    raise UnusableInput(message)
                yield archive.open(each), f"{name}/{each.filename}"

    def _open_compressed(
        self, decompress: Callable[[Any], Any], file: Any, name: str
    ) -> Members:
        stream = decompress(file)
        # Seeking measures the content without keeping it, and stops at its end.
        self._count(stream.seek(self._bytes_left + 1), name)
        stream.seek(0)
        is_tar = filekinds.TAR.match(stream.read(tarfile.BLOCKSIZE))
        stream.seek(0)
        if is_tar:
            yield from self._open_tar(stream, name)
        else:
            yield stream, name

    def _open_tar(self, file: Any, name: str) -> Members:
        with tarfile.open(fileobj=file, mode="r:", errors="replace") as archive:
            for each in archive:
                # A sparse member can be of any size, and is never text.
                if each.isfile() and not each.issparse():
                    yield archive.extractfile(each), f"{name}/{each.name}"
            # Python takes a missing header for the end, which is a block of zeros.
            file.seek(archive.offset)
            if len(file.read(tarfile.BLOCKSIZE)) < tarfile.BLOCKSIZE:
                raise EOFError

    def _count(self, size: int, name: str) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
            message = _(
                "${file} unpacks to more than ${limit} MB. Unpack it yourself, and "
                "give the result to the news-sitemap command.",
                file=name,
                limit=self._limit_mb,
            )
            raise UnusableInput(message)


@contextmanager
def _seekable(file: Any, is_packed: bool) -> Iterator[Any]:
    """Yield the file, or a temporary copy of it if it lies in an archive.

    Each seek backwards in a packed file would unpack it from the start.
    """
    if not is_packed:
        yield file
        return
    with TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.seek(0)
        yield copy


def _describe(error: Exception, name: str) -> str:
    """Return the message for an error while unpacking: the disk, a cut or damage.

    Damage comes without an error number, or as a seek to an impossible position.
    """
    if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
        cause = error.strerror
        return _("${file} cannot be unpacked: ${cause}", file=name, cause=cause)
    if isinstance(error, EOFError) or str(error) in TAR_ENDS_EARLY:
        return _("${file} ends too early. Copy or download it again.", file=name)
    return _("${file} is a damaged archive. Pack it again.", file=name)
