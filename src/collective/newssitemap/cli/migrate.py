"""The options and the output of `migrate`."""

from collective.newssitemap.cli import console
from collective.newssitemap.tools.export.items import read_paths
from pathlib import Path

import click
import sys


@click.command()
@click.argument("zope_conf", type=click.Path(exists=True, dir_okay=False))
@click.argument("site_id")
@click.argument(
    "exports",
    metavar="EXPORT...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option(
    "--apply", is_flag=True, help="Make the changes. Without it, print the plan."
)
def migrate(
    zope_conf: str, site_id: str, exports: tuple[Path, ...], apply: bool
) -> None:
    """Bring qPloneGoogleSitemaps' values and settings into a Plone 6 site.

    Import the content and install the add-on first. An EXPORT is a JSON file of
    collective.exportimport or a folder of collective.jsonify, or a zip or gzip file
    of either.

    \b
    Examples:
      news-sitemap migrate etc/zope.conf Plone content.json sitemaps.json
      news-sitemap migrate etc/zope.conf Plone jsonify/ --apply
    """
    # The other commands must start without Zope.
    from collective.newssitemap.migration.instance import opened_site

    counts = {"change": 0, "attention": 0}
    with console.refusing(), opened_site(zope_conf, site_id):
        # Plone's modules need Zope to be configured first.
        from collective.newssitemap.migration.run import Migration

        others: list[str] = []
        export = console.progress(read_paths(exports, others), "Reading the export")
        for line in Migration(export, apply, others).lines(in_batches=True):
            kind = "change" if line.is_change else "attention"
            console.echo(f"{kind:9} {line.path}: {line.text}")
            counts[kind] += 1
    verb = "made" if apply else "planned"
    console.echo(
        f"Changes {verb}: {counts['change']}. Needing attention: {counts['attention']}."
    )
    if not apply:
        console.echo("Nothing was written. Add --apply to make the changes.")
    if counts["attention"]:
        sys.exit(console.NEEDS_ATTENTION)
