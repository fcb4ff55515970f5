"""Sets the variables that Zope reads only once, when it is imported.

That is why this is a plugin, and not a part of conftest.py.
"""

from pathlib import Path

import os
import time


# The server is in New York, so that a slip between zones shows in every test.
os.environ["TZ"] = "America/New_York"
time.tzset()

# Without this, Plone compiles the frame of Site Setup anew for each request.
templates = Path(__file__).parents[1] / "build" / "templates"
templates.mkdir(parents=True, exist_ok=True)
os.environ.setdefault("CHAMELEON_CACHE", str(templates))
