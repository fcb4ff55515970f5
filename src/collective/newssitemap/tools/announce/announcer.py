"""One run: compare the sitemap with the state, and send the difference."""

from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Sequence
from collective.newssitemap.protocol import addresses
from collective.newssitemap.tools import disk
from collective.newssitemap.tools.announce import indexnow
from collective.newssitemap.tools.announce.indexnow import RunFailed
from collective.newssitemap.tools.announce.state import load_state
from collective.newssitemap.tools.announce.state import Revision
from collective.newssitemap.tools.announce.state import State
from dataclasses import dataclass
from dataclasses import replace
from filelock import FileLock
from filelock import Timeout
from pathlib import Path

import time


# So that a difference between two clocks does not make aging out a withdrawal.
CLOCK_DRIFT = 60


@dataclass(frozen=True)
class Announcer:
    """Announces one sitemap. `report` gets what is sent, and `warn` what is not.

    With `given` addresses, it sends just these, and does not read the sitemap.
    """

    sitemap_url: str
    key: str
    endpoint: str
    state_path: Path
    given: Sequence[str]
    report: Callable[[str], None]
    warn: Callable[[str], None]

    def preview(self) -> None:
        """Report what a run would send, and check the key file."""
        state = load_state(self.state_path, self.sitemap_url)
        changes, listed = self._changes(state)
        try:
            key_file = indexnow.find_key_file(self.sitemap_url, self.key)
        except RunFailed:
            # The list is of use also before the key file is in place.
            self._tell("would send", changes, changes)
            raise
        self._tell("would send", self._covered(changes, listed, key_file), changes)
        self._must_wait(state)

    def run(self) -> None:
        """Send what is due, unless another run is at work."""
        self.state_path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(f"{self.state_path.resolve()}.lock", timeout=0):
                self._run(load_state(self.state_path, self.sitemap_url))
        except Timeout:
            self._put_off("Another run is at work, so this one sends nothing.")

    def _run(self, state: State) -> None:
        if self._must_wait(state):
            return
        changes, listed = self._changes(state)
        disk.write_atomically(self.state_path, state.to_bytes())
        if not changes:
            return
        key_file = indexnow.find_key_file(self.sitemap_url, self.key)
        urls = self._covered(changes, listed, key_file)
        for start in range(0, len(urls), indexnow.MAX_BATCH):
            batch = urls[start : start + indexnow.MAX_BATCH]
            state = self._send(batch, key_file, state, listed)
            self._tell("sent", batch, changes)

    def _tell(self, verb: str, urls: Iterable[str], changes: dict[str, str]) -> None:
        for url in urls:
            self.report(f"{verb} {changes[url]}: {url}")

    def _send(
        self, batch: list[str], key_file: str, state: State, listed: dict[str, Revision]
    ) -> State:
        accepted = replace(state, announced=dict(state.announced))
        for loc in batch:
            if loc in listed:
                accepted.announced[loc] = listed[loc]
            elif not self.given:
                del accepted.announced[loc]
        try:
            # What cannot be recorded is not sent, or every run would send it again.
            with disk.staged(self.state_path, accepted.to_bytes()):
                indexnow.submit(self.endpoint, self.key, key_file, batch)
        except RunFailed as failure:
            if failure.retry_after:
                state.not_before = time.time() + failure.retry_after
                disk.write_atomically(self.state_path, state.to_bytes())
            raise
        return accepted

    def _must_wait(self, state: State) -> bool:
        seconds = state.not_before - time.time()
        if seconds > 0:
            self._put_off(
                f"The endpoint asked for a pause, so nothing is sent for another "
                f"{seconds:.0f} seconds."
            )
        return seconds > 0

    def _put_off(self, reason: str) -> None:
        # The next run sends what is due, but it does not know the given addresses.
        if self.given:
            raise RunFailed(f"{reason} Give the addresses again later.")
        self.warn(reason)

    def _changes(self, state: State) -> tuple[dict[str, str], dict[str, Revision]]:
        """Return each new, changed or withdrawn address, and all that is listed."""
        if self.given:
            return dict.fromkeys(self.given, "given"), {}
        listed = state.read_sitemap()
        if len(state.copies) > 1 and state.announced.keys() - listed.keys():
            # An article may have slipped to another page between two requests.
            listed |= state.read_sitemap()
        host = addresses.origin(self.sitemap_url)
        pages = state.copies[self.sitemap_url].pages
        own = {*self._below(host, [*pages, *listed], "the sitemap's host")}
        listed = {loc: article for loc, article in listed.items() if loc in own}
        state.announced = {
            loc: article
            for loc, article in state.announced.items()
            if loc in listed or time.time() < article.ages_out - CLOCK_DRIFT
        }
        return _compare(state.announced, listed), listed

    def _covered(
        self, changes: dict[str, str], listed: dict[str, Revision], key_file: str
    ) -> list[str]:
        """Return the changed addresses that the key file is valid for."""
        folder = addresses.directory_of(key_file)
        covered = self._below(folder, list(changes), "the key file's folder")
        if self.given and len(covered) < len(changes):
            raise RunFailed("Nothing was sent, because the key must cover each --url.")
        covers_article = any(addresses.lies_below(url, folder) for url in listed)
        if listed and not covered and not covers_article:
            raise RunFailed(
                f"The key file covers only {folder}/, and no article is there. "
                "Serve it at the root of the host."
            )
        return covered

    def _below(self, folder: str, urls: list[str], what: str) -> list[str]:
        inside = []
        for url in urls:
            if addresses.lies_below(url, folder):
                inside.append(url)
            else:
                self.warn(f"skipped {url}: it is outside {what}, {folder}/")
        return inside


def _compare(
    announced: dict[str, Revision], listed: dict[str, Revision]
) -> dict[str, str]:
    """Return the kind of change by address."""
    changes = {}
    for loc, revision in listed.items():
        if loc not in announced:
            changes[loc] = "new"
        elif revision != announced[loc]:
            changes[loc] = "changed"
    for loc in announced:
        if loc not in listed:
            changes[loc] = "withdrawn"
    return changes
