"""Builds the sites and prints ratios of medians, from interleaved runs."""

from benchmarks.processes import ADMIN
from benchmarks.processes import Instance
from collections.abc import Callable
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from tests.schemas import entries
from threading import Event

import click
import gzip
import json
import os
import psutil
import re
import shutil
import subprocess
import sys
import time


OURS, PEERS, FLOOR = "news-sitemap.xml", "peers-sitemap", "constant-sitemap"
# The peers name a scale. We take its address from Plone, where Plone has one.
SCALE_ADDRESS = re.compile(rb"@@images/image-1200-\w+\.jpeg")
SUBSITES = 100
SITES = {
    "large": ["1000", "100000", "--drafts"],
    "scattered": ["1000", "100000", "--scattered"],
    "wide": ["10000", "1000"],
    "subsites": ["10000", "1000", f"--subsites={SUBSITES}"],
    "sections": ["1000", "1000", "--sections=1000"],
    "folder": ["0", "10000", "--subsites=1"],
    "small": ["1000", "1000", "--drafts"],
}

Run = Callable[[int], float]


def timed(site: Instance, path: str, before: str = "", **headers: str) -> Run:
    """A fetch of `path` in milliseconds, after an untimed visit to `before`."""

    def run(number: int) -> float:
        if before:
            site.get(before, **ADMIN)
        start = time.perf_counter()
        site.get(path.format(number), **headers)
        return (time.perf_counter() - start) * 1000

    return run


def compare(label: str, first: Run, second: Run, rounds: int = 50) -> None:
    samples = [(first(number), second(number)) for number in range(rounds + 3)][3:]
    report(label, *map(median, zip(*samples, strict=True)))


def report(label: str, first: float, second: float, unit: str = "ms") -> None:
    click.echo(
        f"{label:58}{first:9.2f} /{second:9.2f} {unit:2} = {first / second:6.2f}"
    )


def module(name: str, *arguments: object) -> str:
    command = [sys.executable, "-m", f"benchmarks.{name}", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        raise click.ClickException(result.stderr)
    return result.stdout


def copy_site(source: Path, target: Path) -> Path:
    """Returns the copy's configuration file."""
    shutil.rmtree(target, ignore_errors=True)
    conf = shutil.copytree(source, target) / "zope.conf"
    conf.write_text(conf.read_text().replace(str(source), str(target)))
    return conf


def fetches(home: Path) -> None:
    with (
        Instance(home / "small") as small,
        Instance(home / "large") as large,
        Instance(home / "wide") as wide,
    ):
        ours = SCALE_ADDRESS.sub(b"@@images/image/great", large.get(OURS))
        if entries(ours) != entries(large.get(PEERS)):
            raise click.ClickException("The peers' view does not write the same XML.")
        for name, site, article in [("1,000", small, 1500), ("100,000", large, 100500)]:
            click.echo(f"Archive of {name}")
            edit = f"news/article-{article}/@@bench/edit"
            compare(
                "  After a change: peers / ours",
                timed(site, PEERS, edit),
                timed(site, OURS, edit),
            )
            for when, before in [
                ("Repeat", ""),
                ("Repeat amid edits", "unrelated/@@bench/edit"),
            ]:
                ours = timed(site, OURS, before)
                compare(f"  {when}: peers / ours", timed(site, PEERS, before), ours)
                compare(f"  {when}: ours / floor", ours, timed(site, FLOOR, before))
        cold("Cold, archive of 100,000", large)
        compare(
            "Warm: archive of 100,000 / 1,000",
            timed(large, OURS),
            timed(small, OURS),
            300,
        )
        compare(
            "A page of 10,000 in the window / 1,000",
            timed(wide, "news-sitemap-2.xml"),
            timed(small, OURS),
        )
        compare(
            "10,000 in the window: status page / Plone's Mail panel",
            timed(wide, "@@news-sitemap-status", **ADMIN),
            timed(wide, "@@mail-controlpanel", **ADMIN),
            7,
        )
        # Plone keeps its sitemap for anonymous visitors until the catalog changes.
        edit = "news/article-1500/@@bench/edit"
        own, ours = (
            timed(small, "sitemap.xml.gz?page=1", edit),
            timed(small, OURS, edit),
        )
        urls = len(entries(gzip.decompress(small.get("sitemap.xml.gz?page=1"))))
        compare(
            "Per 1,000 URLs, after a change: Plone's sitemap / ours",
            lambda n: own(n) * 1000 / urls,
            ours,
            15,
        )
    with Instance(home / "scattered") as scattered:
        cold("Cold, recent records scattered", scattered)


def cold(label: str, site: Instance) -> None:
    click.echo(label)
    for caches, forget in [
        ("ZODB's cache", "@@bench/forget"),
        ("All caches", "@@bench/forget?ours=1"),
    ]:
        compare(
            f"  {caches} emptied: peers / ours",
            timed(site, PEERS, forget),
            timed(site, OURS, forget),
            15,
        )
    click.echo(f"  Articles woken: {site.get('@@bench/woken', **ADMIN).decode()}")


def hosts(home: Path) -> None:
    def on_host(number: int) -> str:
        base = f"/VirtualHostBase/https/host{number}.test:443"
        return f"{base}/Plone/subsite-{number}/VirtualHostRoot/{OURS}"

    with Instance(home / "subsites") as site:
        site.get("@@bench/rows", **ADMIN)
        memory = psutil.Process(site.process.pid).memory_info
        before = memory().rss
        for number in range(SUBSITES):
            if len(entries(site.get(on_host(number)))) != 10_000 // SUBSITES:
                raise click.ClickException("A subsite lists the wrong articles.")
        compare(
            f"10,000 in the window: cycling over {SUBSITES} hosts / one host",
            lambda n: timed(site, on_host(n % SUBSITES))(n),
            timed(site, on_host(0)),
            300,
        )
        click.echo(
            f"  Memory besides ZODB's cache: {(memory().rss - before) / 2**20:.0f} MB"
        )


def head(home: Path) -> None:
    path = "news/article-1500/@@bench/head"
    with Instance(home / "sections") as many, Instance(home / "small") as few:
        compare(
            "An article's head markup: 1,000 sections elsewhere / none",
            lambda n: float(many.get(path, **ADMIN)),
            lambda n: float(few.get(path, **ADMIN)),
            300,
        )
        calls = many.get("unrelated/@@bench/catalog_calls", **ADMIN).decode()
        click.echo(f"  Calls into the catalog for a page that is no article: {calls}")


@contextmanager
def with_and_without(
    source: Path, *options: str
) -> Iterator[tuple[Instance, Instance]]:
    """Two copies of a site. In the second, the add-on is uninstalled."""
    first, second = copies_with_and_without(source)
    with Instance(first, *options) as site, Instance(second, *options) as without:
        yield site, without


def copies_with_and_without(source: Path) -> tuple[Path, Path]:
    first, second = (source.with_name(name) for name in ("with", "without"))
    for target in (first, second):
        copy_site(source, target)
    module("install", second, 0)
    return first, second


def run_chore(label: str, sites: tuple[Path, Path], chore: str) -> None:
    """Both sides run at the same time, each in a process of its own."""
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(module, "maintenance", site, chore) for site in sites]
    seconds, peaks, held = zip(*(json.loads(run.result()) for run in runs), strict=True)
    report(f"{label}, CPU: with / without", *seconds, "s")
    report(f"  Peak memory. Articles held at the commit: {held}", *peaks, "MB")


def maintenance(home: Path) -> None:
    sites = copies_with_and_without(home / "large")
    run_chore("Reindexing one index", sites, "reindex")
    run_chore("Clear and Rebuild", sites, "rebuild")


def bulk(home: Path) -> None:
    """Each job gets 10,000 articles that are as they were before the install."""
    for label, chore in [
        ("Update security settings", "update_security"),
        ("Tagging, and reindexing two indexes", "tag"),
        ("Tagging, and reindexing all", "tag_and_reindex_all"),
        ("Renaming the folder", "rename"),
    ]:
        run_chore(label, copies_with_and_without(home / "folder"), chore)


def updating(home: Path) -> None:
    with with_and_without(home / "folder") as sites, ThreadPoolExecutor(2) as pool:
        runs = []
        for site in sites:
            token = site.get("@@authenticator/token", **ADMIN).decode()
            button = f"portal_catalog/manage_catalogReindex?_authenticator={token}"
            runs.append(pool.submit(timed(site, button, **ADMIN), 0))
        seconds = (run.result() / 1000 for run in runs)
        report("Update Catalog on 10,000 articles: with / without", *seconds, "s")


def overlapping(home: Path) -> None:
    with with_and_without(home / "small", "--threads=2") as sites:
        path = "news/draft-{}/@@bench/publish_amid?other=news/draft-{}"
        # Backwards, because BTrees never merge the removal of a bucket's first key.
        pairs = [path.format(n + 60, n) for n in reversed(range(60))]
        with_ours, without = (
            [site.get(pair, **ADMIN) for pair in pairs].count(b"conflict")
            for site in sites
        )
    click.echo(
        f"Conflicts among 60 pairs of overlapping publications: {with_ours} with the "
        f"add-on, {without} without"
    )


def sharing(home: Path) -> None:
    with with_and_without(home / "folder") as sites:
        runs = (
            timed(site, "subsite-0/@@bench/share?user=u{}", **ADMIN) for site in sites
        )
        compare("Sharing 10,000 old articles: with / without the add-on", *runs, 3)


def busy(home: Path) -> None:
    """Every two seconds, an editor publishes a draft and corrects an old article."""
    copy_site(home / "large", home / "busy")
    drafts = iter(range(120))

    def edit(site: Instance, done: Event) -> list[str]:
        published = []
        while not done.wait(2):
            if (number := next(drafts, None)) is not None:
                site.get(f"news/draft-{number}/@@bench/publish", **ADMIN)
                published.append(f"http://www.test/Plone/news/draft-{number}")
            site.get(f"news/article-{4 * len(published)}/@@bench/edit", **ADMIN)
        return published

    with Instance(home / "busy", "--threads=2") as site, ThreadPoolExecutor() as pool:
        for change in ("install", "portal_types", "published_states"):
            site.get(f"@@bench/take_back?change={change}", **ADMIN)
            editor = pool.submit(edit, site, done := Event())
            try:
                seconds = (
                    timed(site, f"@@bench/set_up?change={change}", **ADMIN)(0) / 1000
                )
            finally:
                done.set()
            published, pages = (
                editor.result(),
                (f"news-sitemap-{n}.xml" for n in (1, 2)),
            )
            listed = {loc for page in pages for loc in entries(site.get(page))}
            if missing := set(published) - listed:
                raise click.ClickException(f"Not listed: {missing}")
            scans = site.get("@@bench/scans", **ADMIN).decode()
            click.echo(
                f"A change of {change}: {seconds:.0f} s, {scans} scan, and all "
                f"{len(published)} articles that were published meanwhile are listed"
            )


def publishing(home: Path) -> None:
    with with_and_without(home / "small") as (site, without):
        tokens = [
            each.get("@@authenticator/token", **ADMIN).decode()
            for each in (site, without)
        ]
        menu = "news/draft-{}/content_status_modify"
        menu += "?workflow_action=publish&_authenticator="
        compare(
            "Publishing from the menu: with / without the add-on",
            timed(site, menu + tokens[0], **ADMIN),
            timed(without, menu + tokens[1], **ADMIN),
            57,
        )
        with_ours, bare = (
            timed(each, "news/draft-{}/@@bench/publish", **ADMIN)
            for each in (site, without)
        )
        compare(
            "Publishing by plone.api: with / without the add-on",
            lambda n: with_ours(n + 60),
            lambda n: bare(n + 60),
            57,
        )


def editing(home: Path) -> None:
    with with_and_without(home / "small") as sites:
        for label, path in [
            ("A first edit of a recent article's text", "news/article-{}"),
            ("A later edit", "news/article-1900"),
        ]:
            with_ours, bare = (
                timed(site, f"{path}/@@bench/edit_text", **ADMIN) for site in sites
            )
            compare(
                f"{label}: with / without",
                lambda n, run=with_ours: run(1500 + 4 * n),
                lambda n, run=bare: run(1500 + 4 * n),
            )


def migration(home: Path) -> None:
    """Every item has an embedded file of 20 kB, and every tenth has values."""
    export = home / "export.json"
    for count in (10_000, 100_000):
        conf = copy_site(home / "large", site := home / f"migrated-{count}")
        with export.open("w") as file:
            for number in range(count):
                item = {
                    "@id": f"https://www.test/old/{number}",
                    "UID": f"{number:032x}",
                    "gsm_stock": "" if number % 10 else "LON:OLD",
                    "image": {"data": "A" * 20_000},
                }
                file.write(("," if number else "[") + json.dumps(item))
            file.write("]")
        command = [
            Path(sys.executable).with_name("news-sitemap"),
            "migrate",
            conf,
            "Plone",
            export,
            "--apply",
        ]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        summary = process.stdout.readlines()[-1].strip()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        size, seconds = export.stat().st_size / 1e9, time.perf_counter() - start
        click.echo(
            f"migrate, {count:,} items, {size:.1f} GB: "
            f"{seconds:.0f} s, {peak:.0f} MB. {summary}"
        )
        shutil.rmtree(site)


def install(home: Path) -> None:
    copy_site(home / "large", home / "reinstalled")
    seconds, peaks = json.loads(module("install", home / "reinstalled", 2))
    report(
        "Install / loading each article, archive of 100,000",
        median(seconds["install"]),
        median(seconds["load"]),
        "s",
    )
    report("  Peak memory", peaks["install"], peaks["load"], "MB")


MEASURES = {
    measure.__name__: measure
    for measure in (
        *(fetches, hosts, head, publishing, editing, overlapping, sharing),
        *(bulk, updating, maintenance, migration, install, busy),
    )
}


@click.command()
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option(
    "--keep", type=Path, help="Keep the sites in this folder, and reuse them."
)
def main(measures: tuple[str, ...], keep: Path | None) -> None:
    with TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        home = Path(keep or folder).resolve()
        missing = [name for name in SITES if not (home / name).exists()]
        click.echo("Building the sites, which takes some minutes.")
        list(pool.map(lambda name: module("build", home / name, *SITES[name]), missing))
        for name in measures or MEASURES:
            MEASURES[name](home)


if __name__ == "__main__":
    main()
