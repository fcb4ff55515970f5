"""The options and the output of the commands that work on any sitemap, without Zope."""

from collective.newssitemap.cli import console
from collective.newssitemap.protocol import addresses
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.ownership import INDEXNOW_KEY
from collective.newssitemap.tools import disk
from collective.newssitemap.tools.announce import indexnow
from collective.newssitemap.tools.announce.announcer import Announcer
from collective.newssitemap.tools.check.checker import Checker
from collective.newssitemap.tools.check.findings import Finding
from collective.newssitemap.tools.check.inspection import Inspection
from collective.newssitemap.tools.convert.title_table import Columns
from collective.newssitemap.tools.convert.titles import fetch_title
from collective.newssitemap.tools.convert.titles import match_titles
from collective.newssitemap.tools.convert.titles import read_titles
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.web import RequestFailed
from dataclasses import asdict
from datetime import datetime
from datetime import timezone
from hashlib import sha256
from pathlib import Path

import click
import json
import sys
import time


EXISTING = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("source", metavar="FILE|URL")
@click.option("--ignore-age", is_flag=True, help="Accept articles older than 48 hours.")
@click.option(
    "--newest-within",
    type=click.FloatRange(0, min_open=True),
    metavar="HOURS",
    help="Fail unless an article is at most this old.",
)
@click.option("--pages", is_flag=True, help="Also fetch the articles on its host.")
@click.option(
    "--delay",
    type=click.FloatRange(0),
    default=0.25,
    show_default=True,
    help="Seconds to wait before each article.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def check(
    source: str,
    ignore_age: bool,
    newest_within: float | None,
    pages: bool,
    delay: float,
    as_json: bool,
) -> None:
    """Report what Search Console would say of a news sitemap.

    \b
    Examples:
      news-sitemap check https://www.example.org/news-sitemap.xml --pages
      news-sitemap check archived.xml --ignore-age --json
    """
    inspection = Inspection(
        Checker(datetime.now(timezone.utc), ignore_age),
        lambda articles: console.progress(articles, "Checking articles"),
    )
    if source.lower().startswith(("http://", "https://")):
        inspection.check_url(source, page_delay=delay if pages else None)
    elif pages:
        raise click.UsageError("--pages needs a URL, whose host may be asked.")
    else:
        inspection.check_file(Path(source))
    findings = inspection.findings
    is_unreadable = any(f.code == "unreadable" and f.file == source for f in findings)
    if newest_within and not is_unreadable:
        inspection.check_freshness(source, newest_within)

    errors = sum(finding.severity == "error" for finding in findings)
    totals = {
        "articles": inspection.articles,
        "errors": errors,
        "warnings": len(findings) - errors,
    }
    if as_json:
        details = [_as_dict(finding) for finding in findings]
        report = {"source": source, **totals, "findings": details}
        console.echo(json.dumps(report, indent=2))
    else:
        for finding in findings:
            console.echo(_describe(finding))
        console.echo(", ".join(f"{name}: {count}" for name, count in totals.items()))
    if is_unreadable:
        sys.exit(console.UNUSABLE_INPUT)
    if errors:
        sys.exit(console.NEEDS_ATTENTION)


def _as_dict(finding: Finding) -> dict[str, object]:
    return {**asdict(finding), "severity": finding.severity, "remedy": finding.remedy}


def _describe(finding: Finding) -> str:
    place = f"{finding.file}:{finding.line}" if finding.line else finding.file
    heading = f"{place}: {finding.severity}: {finding.message} [{finding.code}]"
    return "\n    ".join(filter(None, [heading, finding.article, finding.remedy]))


@click.command()
@click.argument("file", type=EXISTING)
@click.option(
    "--name",
    metavar="NAME",
    help="The publication's name. It replaces every name in the file.",
)
@click.option(
    "--language",
    type=values.language,
    metavar="CODE",
    help="For entries without a language.",
)
@click.option(
    "--titles", type=EXISTING, help="A CSV file of url and title, or a site export."
)
@click.option(
    "--url-column",
    default="",
    metavar="HEADING",
    help="The CSV file's column of addresses: its heading, or its number from 1.",
)
@click.option(
    "--title-column", default="", metavar="HEADING", help="The same for its titles."
)
@click.option("--fetch-titles", is_flag=True, help="Take missing titles from pages.")
@click.option(
    "--base-url",
    type=addresses.base_address,
    metavar="URL",
    help="The folder where an index's pages will be served. Default: the host's root.",
)
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here and not to standard output.",
)
def upgrade(
    file: Path,
    name: str | None,
    language: str | None,
    titles: Path | None,
    url_column: str,
    title_column: str,
    fetch_titles: bool,
    base_url: str | None,
    out: Path | None,
) -> None:
    """Rewrite an old or damaged news sitemap with today's tags.

    \b
    Examples:
      news-sitemap upgrade news.xml --name "Harbour Post" -o news-sitemap.xml
      news-sitemap upgrade old.xml --name "Harbour Post" --language en \\
          --titles export.json
    """
    if (url_column or title_column) and not titles:
        raise click.UsageError("--url-column and --title-column need --titles.")
    publication = values.publication_name(name or "")
    if publication != values.text(name or ""):
        console.warn(f"--name: Google knows it as “{publication}”.")
    with console.refusing(file):
        sitemap = disk.read_sitemap(file)
    untitled = [u.loc for u in sitemap.urls if u.news and not u.news_text("title")]
    headlines = {}
    if titles:
        with console.refusing():
            table = read_titles(titles, Columns(url_column, title_column))
        headlines = match_titles(untitled, table)
    if fetch_titles:
        missing = [loc for loc in untitled if loc not in headlines]
        headlines |= _fetch_titles(missing, publication)
    with console.refusing(file):
        result = Upgrade(sitemap, publication, language or "", headlines)

    files = result.files(out.name if out else "", base_url)
    if out:
        inputs = [file, titles] if titles else [file]
        with console.refusing(out):
            disk.save_sitemaps(files, out.parent, inputs)
    elif len(files) > 1:
        raise console.Refusal("So many articles need an index and pages. Give -o OUT.")
    else:
        console.write_output(files[""])

    _print_notes(result, file)
    if len(files) > 1:
        served_at = base_url or result.origin
        console.warn(f"Serve the index and its pages from {served_at}/.")
    if any(note.needs_attention for note in result.notes):
        sys.exit(console.NEEDS_ATTENTION)


def _print_notes(result: Upgrade, file: Path) -> None:
    for note in result.notes:
        parts = [f"{file}:{note.line}", note.loc, note.text]
        console.warn(": ".join(filter(None, parts)))
    if result.warning:
        console.warn(f"{file}: {result.warning}")


def _fetch_titles(locs: list[str], publication: str) -> dict[str, Headline]:
    known = {}
    for loc in console.progress(locs, "Fetching titles"):
        try:
            known[loc] = Headline(fetch_title(loc, publication))
        except RequestFailed as error:
            console.warn(f"{loc}: {error}")
    return known


@click.command()
@click.argument("sitemap_url", type=addresses.address)
@click.option(
    "--key",
    required=True,
    envvar="INDEXNOW_KEY",
    show_envvar=True,
    help="The IndexNow key.",
)
@click.option(
    "--url",
    "urls",
    type=addresses.address,
    multiple=True,
    metavar="URL",
    help="Send this address, and not the sitemap's changes. It can be repeated.",
)
@click.option(
    "--endpoint",
    type=addresses.address,
    metavar="URL",
    default=indexnow.ENDPOINT,
    show_default=True,
)
@click.option(
    "--state",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Remembers what was accepted. Default: a file in your configuration folder.",
)
@click.option(
    "--every",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="Keep running. IndexNow advises 300 or more.",
)
@click.option("--dry-run", is_flag=True, help="Only print what would be sent.")
def announce(
    sitemap_url: str,
    key: str,
    urls: tuple[str, ...],
    endpoint: str,
    state: Path | None,
    every: float | None,
    dry_run: bool,
) -> None:
    """Submit new, changed and withdrawn articles to IndexNow.

    Bing and others take part. Google does not: it reads the sitemap by itself.

    \b
    Examples:
      news-sitemap announce https://www.example.org/news-sitemap.xml --key KEY
      INDEXNOW_KEY=KEY news-sitemap announce SITEMAP_URL --every 300
    """
    if not INDEXNOW_KEY.fullmatch(key):
        raise click.BadParameter(
            "use 8 to 128 letters, digits or dashes", param_hint="--key"
        )
    if urls and every:
        raise click.UsageError("--url sends an address once, so leave out --every.")
    name = sha256(sitemap_url.encode()).hexdigest()[:16]
    state = state or Path(click.get_app_dir("news-sitemap"), f"{name}.json")
    announcer = Announcer(
        sitemap_url, key, endpoint, state, urls, console.echo, console.warn
    )
    run = announcer.preview if dry_run else announcer.run
    while True:
        wait = every or 0
        try:
            with console.refusing(state):
                run()
        except indexnow.RunFailed as failure:
            console.warn(f"Error: {failure}".replace(key, "{key}"))
            if not every:
                sys.exit(console.NEEDS_ATTENTION)
            wait = max(wait, failure.retry_after)
        if not every:
            return
        time.sleep(wait)
