"""The file in which one run tells the next what it has done."""

from collective.newssitemap.tools.announce.listing import Article
from collective.newssitemap.tools.announce.listing import Copy
from collective.newssitemap.tools.messages import UnusableInput
from dataclasses import dataclass
from dataclasses import field
from pathlib import Path

import json


VERSION = 2


@dataclass
class State:
    """What was accepted, the files as last read, and the end of a Retry-After."""

    sitemap_url: str
    announced: dict[str, Article] = field(default_factory=dict)
    copies: dict[str, Copy] = field(default_factory=dict)
    not_before: float = 0

    def to_bytes(self) -> bytes:
        """The content of the state file."""
        stored = {
            "version": VERSION,
            "sitemap": self.sitemap_url,
            "announced": self.announced,
            "files": self.copies,
            "not_before": self.not_before,
        }
        return json.dumps(stored).encode()


def load_state(path: Path, sitemap_url: str) -> State:
    """The stored state, or an empty one. Another sitemap's file is refused."""
    state = State(sitemap_url)
    if not path.exists() or not (content := path.read_bytes()):
        return state
    try:
        stored = json.loads(content)
        if stored["version"] not in (1, VERSION) or stored["sitemap"] != sitemap_url:
            raise UnusableInput(
                f"It is a state file of version {stored['version']} for "
                f"{stored['sitemap']}. Give another --state."
            )
        state.announced = _articles(stored["announced"])
        # The copies of version 1 lack the articles outside the sitemap's directory.
        if stored["version"] == VERSION:
            state.not_before = float(stored["not_before"])
            state.copies = {
                url: Copy(str(etag), [*map(str, pages)], _articles(articles))
                for url, (etag, pages, articles) in stored["files"].items()
            }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnusableInput(
            "It is not a state file. Give another --state, or delete it to "
            "announce all listed articles again."
        ) from None
    return state


def _articles(stored: dict[str, tuple[str, float]]) -> dict[str, Article]:
    return {loc: Article(digest, float(time)) for loc, (digest, time) in stored.items()}
