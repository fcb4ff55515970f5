"""Run with the released code of profile version 1000: makes a site in a folder."""

from DateTime import DateTime
from demo import instance
from pathlib import Path

import sys


instance.start(Path(sys.argv[1]))
with instance.plone_site(["collective.newssitemap:default"]) as portal:
    from demo.articles import fill
    from plone import api

    import time_machine

    fill(portal)
    now = DateTime().timeTime()
    news = portal["news"]
    with time_machine.travel(now - 20 * 86400):
        slow = api.content.create(news, "News Item", "slow", "Long in review")
        slow.setEffectiveDate(DateTime())
        api.content.transition(slow, "submit")
    with time_machine.travel(now - 7200):
        api.content.transition(slow, "publish")
        page = api.content.create(news, "Document", "page", "A page without the tab")
        api.content.transition(page, "publish")
    portal["business"].news_section_name = "Harbour Business"
    portal["business"].reindexObject()
    for name, value in {
        "publication_name": "The Post",
        "default_genres": ["Blog"],
        "public_url": "https://www.test",
        "portal_types": ["News Item", "Document"],
        "verification_files": ["google0123456789abcdef.html"],
        "indexnow_key": "0123456789abcdef",
    }.items():
        api.portal.set_registry_record(f"collective.newssitemap.{name}", value)
    api.addon.install("plone.restapi")
portal._p_jar.db().close()
