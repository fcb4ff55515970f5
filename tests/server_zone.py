"""Puts the server in New York, so that a slip between zones shows in every test.

It is a plugin because Zope's DateTime reads the zone once, when it is imported.
"""

import os
import time


os.environ["TZ"] = "America/New_York"
time.tzset()
