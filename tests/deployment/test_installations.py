"""The ways to install, each ending in a real instance and real HTTP."""

from benchmarks.processes import Server
from importlib import metadata
from lxml import html
from packaging.requirements import Requirement
from pathlib import Path
from tests.data import EXPORTS
from tests.schemas import entries

import ast
import json
import pytest
import requests
import shutil
import signal
import subprocess
import sys
import time
import time_machine
import zipfile


PROJECT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
ADMIN = ("admin", "admin")
KEY = "0123456789abcdef"
DAY = 86400

# The demo with its clock ahead. A signal moves it on by seven hours.
TRAVEL = """
import runpy, signal, sys, time, time_machine
clock = time_machine.travel(time.time() + float(sys.argv.pop(1))).start()
signal.signal(signal.SIGUSR1, lambda *_: clock.shift(7 * 3600))
runpy.run_module("demo", run_name="__main__")
"""


def execute(*command, **options):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, **options
    )


def succeed(*command, **options):
    result = execute(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def demo(home, seconds_ahead=0):
    command = [sys.executable, "-c", TRAVEL, seconds_ahead, "{port}", "--home", home]
    return Server(command, home / "log", cwd=PROJECT)


def sitemap(server):
    return entries(
        requests.get(f"{server.url}/Plone/news-sitemap.xml", timeout=120).content
    )


@pytest.fixture
def source(tmp_path):
    """The project, without what was built in it."""
    built = shutil.ignore_patterns("*.mo", "*.egg-info", "__pycache__")
    shutil.copytree(PROJECT / "src", tmp_path / "source/src", ignore=built)
    for name in (
        "setup.py",
        "pyproject.toml",
        "MANIFEST.in",
        "README.rst",
        "buildout.cfg",
    ):
        shutil.copy(PROJECT / name, tmp_path / "source")
    return tmp_path / "source"


def imported_names():
    for file in PROJECT.glob("src/**/*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def required_modules(project, extras):
    """The modules of the distributions that a project itself asks for."""
    for requirement in map(Requirement, metadata.requires(project)):
        marker = requirement.marker
        if marker is None or any(marker.evaluate({"extra": x}) for x in extras):
            for file in metadata.files(requirement.name):
                if file.suffix == ".py":
                    yield ".".join(file.with_suffix("").parts).removesuffix(".__init__")


def test_all_that_the_source_imports_is_declared():
    declared = {
        "collective.newssitemap",
        *sys.stdlib_module_names,
        *required_modules("collective.newssitemap", ["google", "test"]),
        *required_modules("Zope", [""]),
    }
    declared -= {"Products", "collective", "plone", "z3c", "zc", "zope"}  # Namespaces
    prefixes = tuple(f"{module}." for module in declared)
    assert {n for n in imported_names() if not f"{n}.".startswith(prefixes)} == set()


def test_the_wheel_works_with_its_runtime_dependencies_only(source, tmp_path):
    uv, python = BIN / "uv", tmp_path / "venv/bin/python"
    succeed(uv, "build", "--python", sys.executable, "--out-dir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    compiled = [n for n in zipfile.ZipFile(wheel).namelist() if n.endswith(".mo")]
    assert len(compiled) == len(list(source.glob("src/**/*.po"))) >= 3
    succeed(uv, "venv", "--python", sys.executable, tmp_path / "venv")
    succeed(
        uv,
        "pip",
        "install",
        "--python",
        python,
        "-c",
        PROJECT / "constraints/6.2.txt",
        wheel,
    )
    assert execute(python, "-c", "import plone.restapi").returncode == 1
    shutil.copytree(PROJECT / "demo", tmp_path / "demo")
    with Server(
        [python, "-m", "demo", "{port}"], tmp_path / "log", cwd=tmp_path
    ) as server:
        assert len(sitemap(server)) == 9
        for page in ("controlpanel", "status", "migration"):
            requests.get(
                f"{server.url}/Plone/@@news-sitemap-{page}", auth=ADMIN
            ).raise_for_status()
        url = f"{server.url}/Plone/news-sitemap.xml"
        assert url in server.log.read_text()
        report = succeed(
            python.with_name("news-sitemap"),
            "check",
            url,
            "--pages",
            "--delay=0",
            "--json",
        )
        assert json.loads(report)["articles"] == 9


def test_buildout_builds_a_working_instance(source, tmp_path):
    server = Server([source / "bin/instance", "console"], tmp_path / "log")
    succeed(
        BIN / "buildout", f"instance:http-address=127.0.0.1:{server.port}", cwd=source
    )
    (script := tmp_path / "create.py").write_text(
        f"import sys; sys.path.append({str(PROJECT)!r})\n"
        "from demo.instance import plone_site\n"
        "with plone_site(['collective.newssitemap:default']): pass\n"
    )
    succeed(source / "bin/instance", "run", script)
    succeed(source / "bin/news-sitemap", "--help")
    with server:
        assert sitemap(server) == {f"{server.url}/Plone": {}}


def test_the_demo_still_has_articles_a_week_later(tmp_path):
    for seconds_ahead in (0, 7 * DAY):
        with demo(tmp_path, seconds_ahead) as server:
            assert len(sitemap(server)) == 9


def test_a_scheduled_article_is_announced_once_after_it_goes_live(
    tmp_path, server, run
):
    with demo(tmp_path) as site:
        newsroom = requests.Session()
        newsroom.auth = ADMIN
        panel = f"{site.url}/Plone/@@news-sitemap-controlpanel"
        form = html.fromstring(newsroom.get(panel).text).get_element_by_id("form")
        data = dict(form.form_values()) | {
            "form.widgets.indexnow_key": KEY,
            "form.buttons.save": "1",
        }
        newsroom.post(panel, data).raise_for_status()

        def announce():
            server.posts.clear()
            options = [
                "--endpoint",
                server.serve("/indexnow"),
                "--state",
                tmp_path / "state",
            ]
            result = run(
                "announce", f"{site.url}/Plone/news-sitemap.xml", "--key", KEY, *options
            )
            assert result.exit_code == 0, result.output
            return [
                url.split("/")[-1] for post in server.posts for url in post["urlList"]
            ]

        first = announce()
        assert (len(first), "regatta-results" in first, announce()) == (9, False, [])
        site.process.send_signal(signal.SIGUSR1)
        assert any("regatta" in " ".join(sitemap(site)) for _ in range(50))
        with time_machine.travel(time.time() + 7 * 3600):
            assert (announce(), announce()) == (["regatta-results"], [])


def test_migrate_plans_applies_and_then_changes_nothing(tmp_path):
    def migrate(site_id, *options):
        conf = tmp_path / "zope.conf"
        return execute(
            BIN / "news-sitemap",
            "migrate",
            conf,
            site_id,
            *EXPORTS["jsonify"],
            *options,
        )

    with demo(tmp_path) as server:
        sitemap(server)
        assert "in use" in migrate("Plone").stderr
    assert "Sites: Plone" in migrate("Typo").stderr
    database = tmp_path / "var/Data.fs"
    size = database.stat().st_size
    assert "Changes planned: 5." in migrate("Plone").stdout
    assert database.stat().st_size == size
    applied = migrate("Plone", "--apply")
    assert (applied.returncode, "Changes made: 5." in applied.stdout) == (1, True)
    size = database.stat().st_size
    assert "Changes made: 0." in migrate("Plone", "--apply").stdout
    assert database.stat().st_size == size
