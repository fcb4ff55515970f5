from click.testing import CliRunner
from collective.newssitemap.cli import main
from hypothesis import settings
from tests.schemas import SCHEMAS
from tests.webserver import running_server

import pytest


settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    if not SCHEMAS.is_dir():
        terminalreporter.write_line(
            "Validation against the official schemas was skipped: "
            "set SITEMAP_SCHEMAS to their folder."
        )


@pytest.fixture
def server():
    with running_server() as server:
        yield server


@pytest.fixture
def run():
    """Run the command in this process."""

    def run(*arguments, **options):
        words = list(map(str, arguments))
        runner = CliRunner()
        runner.mix_stderr = False  # The default from click 8.2 on
        return runner.invoke(main, words, catch_exceptions=False, **options)

    return run
