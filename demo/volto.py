"""The demo on Volto: Plone in this process, and Volto's server as its child."""

from demo import instance
from pathlib import Path
from threading import Thread

import click
import os
import signal
import socket
import subprocess
import waitress


VOLTO = Path(__file__).parents[1] / "volto/core/packages/volto"
SERVER = ["node", "build/server.js"]
PROFILES = ["plone.volto:default", "collective.newssitemap:default"]


def environment(port: int | str, backend: str) -> dict[str, str]:
    """What Volto's server needs to run on loopback, in front of a Plone site."""
    return os.environ | {
        "NODE_ENV": "production",
        "PORT": str(port),
        "RAZZLE_BIND_ADDRESS": "127.0.0.1",
        "RAZZLE_INTERNAL_API_PATH": backend,
    }


@click.command()
@click.argument("port", type=click.IntRange(1, 65535))
@click.option(
    "--home", type=Path, default=Path("var/demo-volto"), help="Where data is kept."
)
def main(port: int, home: Path) -> None:
    """Serve the demo site on loopback, with Volto on PORT and Plone on a free port."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise click.ClickException(
            f"Port {port}: {error}. Try another PORT=."
        ) from None
    backend = _start_plone(home)

    site = f"http://localhost:{port}"
    click.echo(f"Sitemap:       {site}/news-sitemap.xml")
    click.echo(f"Control panel: {site}/controlpanel/news-sitemap (admin, admin)")
    click.echo(f"Backend:       {backend}")
    with subprocess.Popen(SERVER, cwd=VOLTO, env=environment(port, backend)) as volto:
        signal.signal(signal.SIGTERM, lambda *_: volto.terminate())
        raise SystemExit(volto.wait())


def _start_plone(home: Path) -> str:
    instance.silence_warnings()
    server = waitress.create_server(instance.start(home), host="127.0.0.1", port=0)

    # Plone's modules need Zope to be configured first.
    from demo.articles import fill
    from demo.blocks import add_blocks

    with instance.plone_site(PROFILES) as portal:
        fill(portal, folder_type="Document")
        add_blocks(portal)
    Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}/Plone"


if __name__ == "__main__":
    main()
