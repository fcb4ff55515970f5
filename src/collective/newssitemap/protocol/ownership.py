"""The files that prove to a search engine who owns a site."""

from collections.abc import Iterable

import re


INDEXNOW_KEY = re.compile(r"[A-Za-z0-9-]{8,128}")
VERIFICATION_FILE = re.compile(r"google[0-9a-f]{8,32}\.html")


def ownership_files(key: str, verification_files: Iterable[str]) -> dict[str, str]:
    """Return the content of each file by name. An invalid name or key gives none."""
    files = {
        name: f"google-site-verification: {name}"
        for name in verification_files
        if VERIFICATION_FILE.fullmatch(name)
    }
    if INDEXNOW_KEY.fullmatch(key):
        files[f"{key}.txt"] = key
    return files
