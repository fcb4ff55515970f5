from collective.newssitemap.cli.console import NEEDS_ATTENTION
from collective.newssitemap.cli.console import progress
from collective.newssitemap.cli.console import Refusal
from collective.newssitemap.cli.console import refusing
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import base_address
from collective.newssitemap.tools.convert.page_titles import fetch_title
from collective.newssitemap.tools.convert.titles import match_titles
from collective.newssitemap.tools.convert.titles import read_titles
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.tools.files import read_sitemap
from collective.newssitemap.tools.files import write_atomically
from collective.newssitemap.tools.web import RequestFailed
from pathlib import Path

import click
import gzip
import sys


EXISTING = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("file", type=EXISTING)
@click.option(
    "--name",
    type=values.publication_name,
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
    with refusing(file):
        sitemap = read_sitemap(file)
    untitled = [u.loc for u in sitemap.urls if u.news and not u.news_text("title")]
    with refusing():
        known = match_titles(untitled, read_titles(titles)) if titles else {}
    if fetch_titles:
        known |= _fetch_titles(
            [loc for loc in untitled if loc not in known], name or ""
        )
    with refusing(file):
        result = Upgrade(sitemap, name or "", language or "", known)

    files = result.files(out.name if out else "", base_url)
    if out:
        _save(files, out.parent, inputs=[file, *filter(None, [titles])])
    elif len(files) > 1:
        raise Refusal("So many articles need an index and pages. Give -o OUT.")
    else:
        click.echo(files[""], nl=False)

    for note in result.notes:
        parts = [f"{file}:{note.line}", note.loc, note.text]
        click.echo(": ".join(filter(None, parts)), err=True)
    if len(files) > 1:
        served_at = base_url or result.origin
        click.echo(f"Serve the index and its pages from {served_at}/.", err=True)
    if any(note.needs_attention for note in result.notes):
        sys.exit(NEEDS_ATTENTION)


def _fetch_titles(locs: list[str], publication: str) -> dict[str, Headline]:
    known = {}
    for loc in progress(locs, "Fetching titles"):
        try:
            known[loc] = Headline(fetch_title(loc, publication))
        except RequestFailed as error:
            click.echo(f"{loc}: {error}", err=True)
    return known


def _save(files: dict[str, bytes], folder: Path, inputs: list[Path]) -> None:
    for path in (folder / name for name in files):
        if path.exists() and any(map(path.samefile, inputs)):
            raise Refusal(
                f"{path} is an input, which is never altered. Choose another OUT."
            )
    for name, content in files.items():
        with refusing(folder / name):
            packed = (
                gzip.compress(content, mtime=0) if name.endswith(".gz") else content
            )
            write_atomically(folder / name, packed)
