from demo import instance
from pathlib import Path

import click
import waitress


@click.command()
@click.argument("port", type=click.IntRange(1, 65535))
@click.option("--home", type=Path, default=Path("var/demo"), help="Where data is kept.")
def main(port: int, home: Path) -> None:
    """Serve the demo site on loopback."""
    instance.silence_warnings()
    application = instance.start(home)
    try:
        server = waitress.create_server(application, host="127.0.0.1", port=port)
    except OSError as error:
        raise click.ClickException(
            f"Port {port}: {error}. Try another PORT=."
        ) from None

    # Plone's modules need Zope to be configured first.
    from demo.articles import fill
    from plone import api

    with instance.plone_site(["collective.newssitemap:default"]) as portal:
        fill(portal)
        # Google wants a date that readers can see.
        api.portal.set_registry_record("plone.display_publication_date_in_byline", True)

    site = f"http://localhost:{port}/Plone"
    click.echo(f"Sitemap:       {site}/news-sitemap.xml")
    click.echo(f"Control panel: {site}/@@news-sitemap-controlpanel (admin, admin)")
    server.run()


main()
