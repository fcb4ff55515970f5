"""Configuration for an administrator to copy."""

from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.listing.site import Site
from collective.newssitemap.protocol.addresses import DEFAULT_PORTS
from urllib.parse import unquote
from urllib.parse import urlsplit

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


def proxy_rule(site: Site, backend_port: str) -> str:
    """Sends our files to Plone where a front end answers the rest of the host."""
    files = site.settings.ownership_files
    names = "|".join([r"news-sitemap(-\d+)?\.xml", *map(re.escape, files)])
    rules = []
    for url, path in site.roots.items():
        scheme, host, prefix, *_ = parts = urlsplit(url)
        authority = host if parts.port else f"{host}:{DEFAULT_PORTS[scheme]}"
        rules.append(
            NGINX_RULE.format(
                host=host,
                names=names,
                prefix=_quotable(re.escape(unquote(prefix))),
                base=_quotable(f"{scheme}/{authority}{path}"),
                inside=prefix.replace("/", "/_vh_"),
                backend_port=backend_port,
            )
        )
    return "\n\n".join(rules)


def cron_lines(site: Site) -> str:
    key = site.settings.indexnow_key
    if not key:
        return ""
    program = shutil.which("news-sitemap", path=sysconfig.get_path("scripts"))
    commands = (
        shlex.join(
            [program or "news-sitemap", "announce", f"{url}/{NAME}", "--key", key]
        )
        for url in site.roots
    )
    # To cron, a bare % ends the command.
    return "\n".join("*/5 * * * * " + each.replace("%", r"\%") for each in commands)


def _quotable(text: str) -> str:
    return text.replace('"', r"\"")
