"""The options and the output of `migrate`."""

from collective.newssitemap.cli.console import NEEDS_ATTENTION
from collective.newssitemap.cli.console import progress
from collective.newssitemap.cli.console import refusing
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

    with refusing(), opened_site(zope_conf, site_id):
        changes, remarks = _print_steps(exports, apply)
    if apply:
        click.echo(f"Changes made: {changes}. Needing attention: {remarks}.")
    else:
        click.echo(f"Changes planned: {changes}. Needing attention: {remarks}.")
        click.echo("Nothing was written. Add --apply to make the changes.")
    if remarks:
        sys.exit(NEEDS_ATTENTION)


def _print_steps(exports: tuple[Path, ...], apply: bool) -> tuple[int, int]:
    # Plone's modules need Zope to be configured first.
    from collective.newssitemap.migration.plan.steps import Remark
    from collective.newssitemap.migration.run import Migration

    migration = Migration(lambda: progress(read_paths(exports), "Reading the export"))
    counts = {"change": 0, "attention": 0}
    for step in migration.run_in_batches(apply):
        kind = "attention" if isinstance(step, Remark) else "change"
        click.echo(f"{kind:9} {step.path}: {step.text}")
        counts[kind] += 1
    return counts["change"], counts["attention"]
