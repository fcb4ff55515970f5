from collections import Counter
from datetime import datetime
from tests.unit.sitemaps import NOW

import json
import pytest
import time_machine


@pytest.fixture
def clock():
    now = datetime.fromisoformat(NOW).timestamp()
    with time_machine.travel(now, tick=False) as clock:
        yield clock


@pytest.fixture
def codes(run):
    def codes(*arguments):
        result = run("check", "--json", "--delay=0", *arguments)
        report = json.loads(result.stdout)
        assert bool(result.exit_code) == bool(report["errors"])
        return Counter(finding["code"] for finding in report["findings"])

    return codes


@pytest.fixture
def upgrade(run, tmp_path):
    def upgrade(content, *options):
        file = tmp_path / "in.xml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("upgrade", file, *options)

    return upgrade
