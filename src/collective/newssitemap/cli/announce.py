from collective.newssitemap.cli.console import NEEDS_ATTENTION
from collective.newssitemap.cli.console import refusing
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.ownership import INDEXNOW_KEY
from collective.newssitemap.tools.announce import indexnow
from collective.newssitemap.tools.announce.state import State
from filelock import FileLock
from filelock import Timeout
from hashlib import sha256
from pathlib import Path

import click
import sys
import time


@click.command()
@click.argument("sitemap_url", type=address)
@click.option(
    "--key",
    required=True,
    envvar="INDEXNOW_KEY",
    show_envvar=True,
    help="The IndexNow key.",
)
@click.option(
    "--endpoint",
    type=address,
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
@click.option(
    "--dry-run", is_flag=True, help="Print what would be sent, and stop there."
)
def announce(
    sitemap_url: str,
    key: str,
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
    name = sha256(sitemap_url.encode()).hexdigest()[:16]
    state = state or Path(click.get_app_dir("news-sitemap"), f"{name}.json")
    while True:
        wait = every or 0
        try:
            with refusing(state):
                if dry_run:
                    _preview(State(state, sitemap_url), key)
                else:
                    _run_alone(state, sitemap_url, key, endpoint)
        except indexnow.RunFailed as failure:
            click.echo(f"Error: {failure}".replace(key, "{key}"), err=True)
            if not every:
                sys.exit(NEEDS_ATTENTION)
            wait = max(wait, failure.retry_after)
        if not every:
            return
        time.sleep(wait)


def _preview(announced: State, key: str) -> None:
    for loc, change in announced.changes(time.time()).items():
        click.echo(f"would send {change}: {loc}")
    indexnow.find_key_file(announced.sitemap_url, key)


def _run_alone(state: Path, sitemap_url: str, key: str, endpoint: str) -> None:
    state.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(f"{state.resolve()}.lock", timeout=0):
            _run(State(state, sitemap_url), key, endpoint)
    except Timeout:
        click.echo("Another run is at work, so this one sends nothing.", err=True)


def _run(announced: State, key: str, endpoint: str) -> None:
    changes = announced.changes(time.time())
    if not changes:
        announced.record([])
        return
    key_file = indexnow.find_key_file(announced.sitemap_url, key)
    urls = list(changes)
    for start in range(0, len(urls), indexnow.MAX_BATCH):
        batch = urls[start : start + indexnow.MAX_BATCH]
        indexnow.submit(endpoint, key, key_file, batch)
        announced.record(batch)
        for loc in batch:
            click.echo(f"sent {changes[loc]}: {loc}")
