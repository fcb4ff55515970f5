"""Configuration for an administrator to copy."""

from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.controlpanel.settings import read_ownership_files
from collective.newssitemap.listing.sitemaps import Sitemaps
from collective.newssitemap.protocol.addresses import DEFAULT_PORTS
from collective.newssitemap.protocol.paging import SITEMAP_FILE
from plone import api
from urllib.parse import unquote
from urllib.parse import urlsplit
from ZPublisher.HTTPRequest import HTTPRequest

import re
import shlex
import shutil
import sysconfig


NGINX_RULE = """\
# In the server block of {host}, before other regular-expression locations
location ~ "^{prefix}/(.*/)?({names})$" {{
    rewrite "^{prefix}(/.*)$" "/VirtualHostBase/{base}/VirtualHostRoot{inside}$1" break;
    proxy_pass http://127.0.0.1:{backend_port};
}}"""


def proxy_rule(sitemaps: Sitemaps, request: HTTPRequest) -> str:
    """Sends our files to Plone where a front end answers the rest of the host."""
    names = "|".join([SITEMAP_FILE.pattern, *map(re.escape, read_ownership_files())])
    rules = []
    for url, path in sitemaps.addresses.roots.items():
        scheme, host, prefix, *_ = parts = urlsplit(url)
        authority = host if parts.port else f"{host}:{DEFAULT_PORTS[scheme]}"
        rules.append(
            NGINX_RULE.format(
                host=host,
                names=names,
                prefix=_quotable(re.escape(unquote(prefix))),
                base=_quotable(f"{scheme}/{authority}{path}"),
                inside=prefix.replace("/", "/_vh_"),
                backend_port=request.environ["SERVER_PORT"],
            )
        )
    return "\n\n".join(rules)


def cron_lines(sitemaps: Sitemaps) -> str:
    """Announces the articles of each sitemap with IndexNow. Empty without a key."""
    key = api.portal.get_registry_record(f"{PREFIX}.indexnow_key")
    if not key:
        return ""
    program = shutil.which("news-sitemap", path=sysconfig.get_path("scripts"))
    commands = (
        shlex.join([program or "news-sitemap", "announce", url, "--key", key])
        for url in sitemaps.urls
    )
    # To cron, a bare % ends the command.
    return "\n".join("*/5 * * * * " + each.replace("%", r"\%") for each in commands)


def _quotable(text: str) -> str:
    return text.replace('"', r"\"")
