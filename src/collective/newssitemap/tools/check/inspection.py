"""Checks a sitemap where it lies: its pages, its server, robots.txt, the articles."""

from collections.abc import Callable
from collections.abc import Iterable
from collective.newssitemap import web
from collective.newssitemap.protocol import crawling
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.addresses import directory_of
from collective.newssitemap.protocol.addresses import lies_below
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.protocol.paging import MARK_HEADER
from collective.newssitemap.tools.check import webpages
from collective.newssitemap.tools.check.checker import Checker
from collective.newssitemap.tools.check.findings import Finding
from collective.newssitemap.tools.disk import read_sitemap
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.reader import ParsedSitemap
from collective.newssitemap.tools.reading.reader import read
from collective.newssitemap.tools.reading.reader import Url
from dataclasses import replace
from pathlib import Path

import re
import time


SITEMAP_TYPES = re.compile(
    r"(?i)\s*(text/xml|application/(xml|(x-)?gzip|octet-stream))\b"
)
# A file with its address after redirects
Fetched = tuple[str, ParsedSitemap]


class Inspection:
    """Collects the findings. `progress` wraps the loop over the articles."""

    def __init__(
        self,
        checker: Checker,
        progress: Callable[[list[Url]], Iterable[Url]] = iter,
    ) -> None:
        self.progress = progress
        self.checker = checker
        self.findings: list[Finding] = []
        self.articles = 0
        # The files that this add-on serves. Their articles should have its markup.
        self._ours: set[str] = set()

    def check_file(self, path: Path) -> None:
        """Check one file on disk, with no request."""
        try:
            self._check(str(path), read_sitemap(path))
        except OSError as error:
            self._add(str(path), "unreadable", str(error.strerror))
        except UnusableInput as error:
            self._add(str(path), "unreadable", str(error), error.line)

    def check_url(self, url: str, page_delay: float | None) -> None:
        """Check a sitemap on its server. With a delay, fetch the articles too."""
        fetched = self._fetch(url)
        if fetched is None:
            return
        final_url, file = fetched
        robots = self._robots(final_url, url)
        files: Iterable[Fetched] = [fetched]
        if file.is_index:
            files = self._pages(final_url, file)
            self._is_allowed(robots, final_url, final_url)
        for page_url, page in files:
            self._is_allowed(robots, page_url, page_url)
            articles = [each for each in page.urls if each.news]
            on_host = [a for a in articles if lies_below(a.loc, origin(final_url))]
            for article in self.progress(on_host):
                self._check_article(page_url, article, robots, page_delay)

    def check_freshness(self, source: str, hours: float) -> None:
        """Check that one of the articles that were checked is at most that old."""
        # Negated, so that "nan" hours fail and do not pass for ever.
        if not self.checker.newest.total_seconds() <= hours * 3600:
            self._add(source, "stale", f"No article is from the last {hours:g} hours")

    def _pages(self, url: str, index: ParsedSitemap) -> Iterable[Fetched]:
        # Pages on another host are reported, and never requested.
        pages = {p.loc: p for p in index.urls if lies_below(p.loc, origin(url))}
        for page in pages.values():
            fetched = self._fetch(page.loc)
            if fetched is None:
                continue
            _final_url, file = fetched
            if file.is_index:
                message = "It is an index too"
                self._add(url, "nested-index", message, page.line, page.loc)
            else:
                yield fetched

    def _fetch(self, url: str) -> Fetched | None:
        """Get a file and check it. Return None if it cannot be read."""
        try:
            answer = web.request(address(url))
            if webpages.volto_answers_instead(answer):
                self._add(url, "volto", "Volto answers here, and not with a sitemap")
            if answer.status != 200:
                self._add(url, "status", f"The status is {answer.status}")
                return None
            if answer.redirected:
                self._add(url, "redirected", f"It moved to {answer.url}")
            content_type = answer.headers.get("Content-Type", "")
            if not SITEMAP_TYPES.match(content_type):
                self._add(url, "content-type", f"The content type is {content_type!r}")
            final_url, file = address(answer.url), read(answer.body)
        except (web.RequestFailed, UnusableInput, ValueError) as error:
            self._add(url, "unreadable", str(error), getattr(error, "line", None))
            return None
        if MARK_HEADER in answer.headers:
            self._ours.add(final_url)
        self._check(final_url, file, directory_of(final_url))
        return final_url, file

    def _robots(self, sitemap_url: str, given_url: str) -> crawling.Robots:
        url = f"{origin(sitemap_url)}/robots.txt"
        text = ""
        try:
            answer = web.request(url, limit=crawling.MAX_ROBOTS_BYTES, truncate=True)
            if answer.status == 200:
                text = answer.body.decode("utf-8-sig", errors="replace")
            elif answer.status >= 500 or answer.status == 429:
                raise web.RequestFailed(f"status {answer.status}")
        except web.RequestFailed as error:
            self._add(url, "robots-unreachable", f"It fails: {error}")
        robots = crawling.Robots(text)
        if not {sitemap_url, given_url}.intersection(robots.sitemaps):
            self._add(url, "not-in-robots", "It does not name the sitemap")
        return robots

    def _check_article(
        self, file: str, url: Url, robots: crawling.Robots, delay: float | None
    ) -> None:
        if self._is_allowed(robots, file, url.loc, url.line) and delay is not None:
            time.sleep(delay)
            problems = webpages.page_problems(address(url.loc), file in self._ours)
            for code, message in problems:
                self._add(file, code, message, url.line, url.loc)

    def _is_allowed(
        self, robots: crawling.Robots, file: str, url: str, line: int | None = None
    ) -> bool:
        """Return whether Google may fetch an address, and add a finding if not."""
        blocked = robots.blocked_crawlers(address(url))
        if blocked:
            message = f"robots.txt blocks it for {' and '.join(blocked)}"
            self._add(file, "blocked", message, line, url)
        return not blocked

    def _check(self, name: str, file: ParsedSitemap, directory: str = "") -> None:
        self.articles += sum(bool(url.news) for url in file.urls)
        findings = self.checker.check(file, directory)
        self.findings += (replace(finding, file=name) for finding in findings)

    def _add(
        self, file: str, code: str, message: str, line: int | None = None, loc: str = ""
    ) -> None:
        self.findings.append(Finding(code, line, message, loc, file))
