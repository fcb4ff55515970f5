"""Configuration for an administrator to copy."""

from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.controlpanel.settings import read_ownership_files
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.protocol.addresses import DEFAULT_PORTS
from collective.newssitemap.protocol.paging import SITEMAP_FILE
from plone import api
from urllib.parse import quote
from urllib.parse import unquote_to_bytes
from urllib.parse import urlsplit
from ZPublisher.HTTPRequest import HTTPRequest

import re
import shlex
import shutil
import sysconfig


# Only proxy_pass sends an encoded path on as it is, and not from a regular-expression
# location. In a rewrite, a $ would be a variable and a % would be encoded again.
NGINX_RULE = """\
# In the server block of {host}, before other regular-expression locations
location ~ "^{prefix}/(.*/)?({names})$" {{
    rewrite "^{prefix}/(.*)$" /@@news-sitemap-{number}/$1 last;
}}
location ^~ /@@news-sitemap-{number}/ {{
    internal;
    proxy_pass http://127.0.0.1:{port}/VirtualHostBase/{base}/VirtualHostRoot{inside}/;
}}"""


def proxy_rule(sitemaps: HostSitemaps, request: HTTPRequest) -> str:
    """Return the nginx rule that sends our files past a front end, to Plone."""
    names = "|".join([SITEMAP_FILE.pattern, *map(re.escape, read_ownership_files())])
    rules = []
    for number, (url, path) in enumerate(sitemaps.addresses.roots.items(), 1):
        parts = urlsplit(url)
        authority = parts.netloc
        if not parts.port:
            authority += f":{DEFAULT_PORTS[parts.scheme]}"
        prefix = quote(unquote_to_bytes(parts.path))
        rules.append(
            NGINX_RULE.format(
                host=parts.netloc,
                names=names,
                number=number,
                prefix=prefix.replace(".", r"\.").replace("%", r"\x"),
                base=f"{parts.scheme}/{authority}{quote(path)}",
                inside=prefix.replace("/", "/_vh_"),
                port=request.environ["SERVER_PORT"],
            )
        )
    return "\n\n".join(rules)


def cron_lines(sitemaps: HostSitemaps) -> str:
    """Return a crontab line for each sitemap, or nothing without an IndexNow key."""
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
