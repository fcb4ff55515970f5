"""A full disk and too little memory, in a process of its own with lowered limits."""

from tests.unit.sitemaps import url
from tests.unit.sitemaps import urlset

import errno
import os
import pytest
import subprocess
import sys
import time


pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")

KEY = "0123456789abcdef"
PROGRAM = """
from collective.newssitemap.cli import main
from resource import *
used = int(open("/proc/self/statm").read().split()[0]) * getpagesize()
setrlimit({0}, ({1}, {1}))
main()
"""
SMALL_DISK = PROGRAM.format("RLIMIT_FSIZE", 2000)
SMALL_MEMORY = PROGRAM.format("RLIMIT_AS", "used + 100 * 2**20")


def run_with(program, *arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-B", "-c", program, *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
    )


def articles(count, host="https://a.test"):
    return urlset(*(url(f"{host}/{n}", "2020-03-01") for n in range(count)))


@pytest.mark.parametrize(
    ("command", "unbuffered"), [("upgrade", ""), ("upgrade", "1"), ("check", "")]
)
def test_standard_output_on_a_full_disk(tmp_path, command, unbuffered):
    (file := tmp_path / "in.xml").write_text(articles(30), encoding="utf-8")
    with (tmp_path / "out").open("w") as out:
        result = run_with(
            SMALL_DISK, command, file, stdout=out, PYTHONUNBUFFERED=unbuffered
        )
    assert result.returncode == 2
    assert result.stderr == "Error: Cannot write the output: File too large\n"


def test_a_full_output_is_not_blamed_on_the_state_file(tmp_path, server):
    server.serve(f"/{KEY}.txt", KEY)
    with (tmp_path / "out").open("w") as out:
        result = run_with(
            SMALL_DISK,
            *("announce", server.serve("/n.xml", articles(100, server.url))),
            *("--key", KEY, "--endpoint", server.serve("/indexnow"), "--dry-run"),
            *("--state", tmp_path / "state.json"),
            stdout=out,
        )
    assert result.returncode == 2
    assert result.stderr == "Error: Cannot write the output: File too large\n"


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(errno.EMFILE, "Too many open files"), "Too many open files"),
        (OSError("No clock"), "No clock"),
    ],
)
def test_another_error_is_not_blamed_on_the_output(
    run, server, monkeypatch, error, cause
):
    def fail(seconds):
        raise error

    monkeypatch.setattr(time, "sleep", fail)
    result = run("check", server.serve("/n.xml", articles(1, server.url)), "--pages")
    assert result.exit_code == 2
    assert result.stderr == f"Error: The system reports an error: {cause}\n"


def test_a_full_disk_leaves_all_pages_as_they_were(tmp_path):
    (file := tmp_path / "in.xml").write_text(articles(1001), encoding="utf-8")
    (old := tmp_path / "out-2.xml").write_text("old")
    result = run_with(SMALL_DISK, "upgrade", file, "-o", tmp_path / "out.xml")
    assert result.returncode == 2
    assert "out.xml: File too large" in result.stderr
    assert ({*tmp_path.iterdir()}, old.read_text()) == ({file, old}, "old")


# With 25, the state fits until the announced articles are added to it.
@pytest.mark.parametrize("count", [25, 100])
def test_nothing_is_announced_that_cannot_be_recorded(tmp_path, server, count):
    server.serve(f"/{KEY}.txt", KEY)
    result = run_with(
        SMALL_DISK,
        *("announce", server.serve("/n.xml", articles(count, server.url))),
        *("--key", KEY, "--endpoint", server.serve("/indexnow")),
        *("--state", tmp_path / "state.json"),
    )
    assert (result.returncode, server.posts) == (2, [])
    assert "state.json: File too large" in result.stderr
    assert (tmp_path / "state.json").exists() is (count == 25)


@pytest.mark.parametrize("command", ["upgrade", "check"])
def test_too_little_memory(tmp_path, command):
    (file := tmp_path / "in.xml").write_text(urlset("<url/>" * 3_000_000))
    result = run_with(SMALL_MEMORY, command, file)
    assert result.returncode == 2
    assert result.stderr == "Error: There is not enough memory.\n"
