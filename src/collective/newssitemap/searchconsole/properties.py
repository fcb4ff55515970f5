"""Finds the Search Console property that covers an address."""

from collections.abc import Iterable
from urllib.parse import urlsplit


DOMAIN = "sc-domain:"


def covering_property(properties: Iterable[str], address: str) -> str | None:
    """The narrowest one: the longest URL prefix, or else the longest domain."""
    covering = [name for name in properties if _covers(name, address)]
    return max(
        covering,
        key=lambda name: (not name.startswith(DOMAIN), len(name)),
        default=None,
    )


def _covers(name: str, address: str) -> bool:
    if name.startswith(DOMAIN):
        host = urlsplit(address).hostname
        return f".{host}".endswith(f".{name.removeprefix(DOMAIN).lower()}")
    return f"{address}/".startswith(f"{name.removesuffix('/')}/")
