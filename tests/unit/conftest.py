from datetime import datetime
from tests.unit.sitemaps import NOW

import pytest
import time_machine


@pytest.fixture
def clock():
    now = datetime.fromisoformat(NOW).timestamp()
    with time_machine.travel(now, tick=False) as clock:
        yield clock
