"""The options and the output of `news-sitemap upgrade`."""

from collective.newssitemap.cli.console import NEEDS_ATTENTION
from collective.newssitemap.cli.console import progress
from collective.newssitemap.cli.console import Refusal
from collective.newssitemap.cli.console import refusing
from collective.newssitemap.cli.console import write_output
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import base_address
from collective.newssitemap.tools.convert.page_titles import fetch_title
from collective.newssitemap.tools.convert.title_table import Columns
from collective.newssitemap.tools.convert.titles import match_titles
from collective.newssitemap.tools.convert.titles import read_titles
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.convert.upgrade import Note
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.tools.files import read_sitemap
from collective.newssitemap.tools.files import save_sitemaps
from collective.newssitemap.tools.web import RequestFailed
from pathlib import Path

import click
import sys


EXISTING = click.Path(exists=True, path_type=Path)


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
@click.option(
    "--fetch-titles", is_flag=True, help="Read missing titles from the pages."
)
@click.option(
    "--base-url",
    type=base_address,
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
        click.echo(f"--name: Google knows it as “{publication}”.", err=True)
    with refusing(file):
        sitemap = read_sitemap(file)
    untitled = [u.loc for u in sitemap.urls if u.news and not u.news_text("title")]
    headlines = {}
    if titles:
        with refusing():
            table = read_titles(titles, Columns(url_column, title_column))
        headlines = match_titles(untitled, table)
    if fetch_titles:
        missing = [loc for loc in untitled if loc not in headlines]
        headlines |= _fetch_titles(missing, publication)
    with refusing(file):
        result = Upgrade(sitemap, publication, language or "", headlines)

    files = result.files(out.name if out else "", base_url)
    if out:
        with refusing(out):
            save_sitemaps(files, out.parent, inputs=[file, *filter(None, [titles])])
    elif len(files) > 1:
        raise Refusal("So many articles need an index and pages. Give -o OUT.")
    else:
        write_output(files[""])

    _report(result.notes, file)
    if len(files) > 1:
        served_at = base_url or result.origin
        click.echo(f"Serve the index and its pages from {served_at}/.", err=True)
    if any(note.needs_attention for note in result.notes):
        sys.exit(NEEDS_ATTENTION)


def _report(notes: list[Note], file: Path) -> None:
    for note in notes:
        parts = [f"{file}:{note.line}", note.loc, note.text]
        click.echo(": ".join(filter(None, parts)), err=True)


def _fetch_titles(locs: list[str], publication: str) -> dict[str, Headline]:
    known = {}
    for loc in progress(locs, "Fetching titles"):
        try:
            known[loc] = Headline(fetch_title(loc, publication))
        except RequestFailed as error:
            click.echo(f"{loc}: {error}", err=True)
    return known
