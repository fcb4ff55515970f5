"""Reading and writing files on disk."""

from collections.abc import Iterator
from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading import reader
from contextlib import contextmanager
from contextlib import ExitStack
from pathlib import Path

import gzip
import os
import shutil


def read_sitemap(path: Path) -> reader.ParsedSitemap:
    """Return the sitemap in a file. No more than the size limit is read."""
    with path.open("rb") as file:
        return reader.read(file.read(MAX_BYTES + 1))


def save_sitemaps(files: dict[str, bytes], folder: Path, inputs: list[Path]) -> None:
    """Write all of the files or none. A name that ends in .gz is compressed."""
    with ExitStack() as stack:
        # They are put in place in reverse, so the index comes after its pages.
        for name, content in reversed(files.items()):
            path = folder / name
            if path.exists() and any(map(path.samefile, inputs)):
                raise UnusableInput(
                    f"{name} is an input, which is never altered. Choose another OUT."
                )
            if name.endswith(".gz"):
                content = gzip.compress(content, mtime=0)
            stack.enter_context(staged(path, content))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file whole, or leave it as it is."""
    with staged(path, content):
        pass


@contextmanager
def staged(path: Path, content: bytes) -> Iterator[None]:
    """Write the content beside the file now, and put it in place if all goes well."""
    path = path.resolve()
    if path.exists() and not path.is_file():  # Such as /dev/null
        path.write_bytes(content)
        yield
        return
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        yield
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
