from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.tools.reading.sitemap import read
from collective.newssitemap.tools.reading.sitemap import SitemapFile
from pathlib import Path

import os
import shutil


def read_sitemap(path: Path) -> SitemapFile:
    with path.open("rb") as file:
        return read(file.read(MAX_BYTES + 1))


def write_atomically(path: Path, content: bytes) -> None:
    path = path.resolve()
    if path.exists() and not path.is_file():  # Such as /dev/null
        path.write_bytes(content)
        return
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
