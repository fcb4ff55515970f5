"""The rules for a theme in docs/going-live.rst, as they stand there."""

from pathlib import Path
from plone import api
from plone.resource.interfaces import IResourceDirectory
from zope.component import getUtility

import json
import re


MANUAL = (Path(__file__).parents[2] / "docs/going-live.rst").read_text()
EXAMPLE = re.search(r":name: example-theme\n\n((?:   .*\n)+)", MANUAL)[1]
RULES = f"""
<rules xmlns="http://namespaces.plone.org/diazo"
       xmlns:css="http://namespaces.plone.org/diazo/css">
  <theme href="theme.html"/>
  {EXAMPLE}
</rules>
"""
THEME = "<html><head><title>Ours</title></head></html>"


def test_a_theme_with_the_manuals_rules_keeps_the_markup(newsroom):
    newsroom.install("plonetheme.barceloneta:default")
    files = getUtility(IResourceDirectory, name="persistent")
    files.makeDirectory("theme/ours")
    files.writeFile("theme/ours/theme.html", THEME.encode())
    files.writeFile("theme/ours/rules.xml", RULES.encode())
    theme = "plone.app.theming.interfaces.IThemeSettings"
    api.portal.set_registry_record(f"{theme}.currentTheme", "ours")
    api.portal.set_registry_record(f"{theme}.rules", "/++theme++ours/rules.xml")
    api.portal.set_registry_record(f"{theme}.hostnameBlacklist", [])
    api.portal.set_registry_record(f"{theme}.enabled", True)
    newsroom.publish("a", title="Quay & Sons")
    newsroom.publish("b", news_exclude=True)

    page = newsroom.page("a", auth=None)
    assert page.xpath("//title/text()") == ["Ours"]
    (script,) = page.xpath("//script/text()")
    assert json.loads(script)["headline"] == "Quay & Sons"
    assert page.xpath("//meta[@name='robots']/@content") == ["max-image-preview:large"]
    assert page.xpath("//link[@rel='canonical']/@href") == [f"{newsroom.url}/a"]
    assert f"{newsroom.url}/favicon.ico" in page.xpath("//link/@href")
    excluded = newsroom.page("b", auth=None)
    assert excluded.xpath("//meta[@name='googlebot-news']/@content") == ["noindex"]
