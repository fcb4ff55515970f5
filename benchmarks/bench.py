"""Builds the sites and prints ratios of medians, from interleaved runs."""

from benchmarks.processes import ADMIN
from benchmarks.processes import Instance
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from tests.schemas import entries

import click
import gzip
import json
import os
import shutil
import subprocess
import sys
import time


OURS, PEERS, FLOOR = "news-sitemap.xml", "peers-sitemap", "constant-sitemap"
SITES = {
    "large": ["1000", "100000"],
    "scattered": ["1000", "100000", "--scattered"],
    "wide": ["10000", "1000"],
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


def fetches(home: Path) -> None:
    with (
        Instance(home / "small") as small,
        Instance(home / "large") as large,
        Instance(home / "wide") as wide,
    ):
        if entries(large.get(OURS)) != entries(large.get(PEERS)):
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


def publishing(home: Path) -> None:
    shutil.copytree(home / "small", home / "without")
    module("install", home / "without", 0)
    with Instance(home / "small") as site, Instance(home / "without") as without:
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


def migration(home: Path) -> None:
    """Every item has an embedded file of 20 kB, and every tenth has values."""
    export = home / "export.json"
    for count in (10_000, 100_000):
        shutil.copytree(home / "large", site := home / f"migrated-{count}")
        conf = site / "zope.conf"
        conf.write_text(conf.read_text().replace(str(home / "large"), str(site)))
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
    seconds = json.loads(module("install", home / "large", 3))
    report(
        "Install / a bare addColumn, archive of 100,000",
        median(seconds["install"]),
        median(seconds["addColumn"]),
        "s",
    )


def main() -> None:
    with TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        home = Path(folder).resolve()
        click.echo("Building the sites, which takes some minutes.")
        list(pool.map(lambda name: module("build", home / name, *SITES[name]), SITES))
        for measure in (fetches, publishing, migration, install):
            measure(home)


if __name__ == "__main__":
    main()
