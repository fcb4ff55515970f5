"""The files that prove to a search engine who owns a site."""

import re


INDEXNOW_KEY = re.compile(r"[A-Za-z0-9-]{8,128}")
VERIFICATION_FILE = re.compile(r"google[0-9a-f]{8,32}\.html")
