"""Says what a file is, when someone has chosen the wrong one."""

from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput

import re


WEB_PAGE = re.compile(r"(?i)<(!doctype html|html|head|body)\b")
SITEMAP = re.compile(r"<(\w+:)?(urlset|sitemapindex)\b")


def refuse_unless_export(start: str, name: str) -> None:
    """Refuse a file whose first characters show that it is something else."""
    _refuse_empty_file_or_web_page(start, name)
    if _is_markup(start) and SITEMAP.search(start):
        message = _("${file} is a sitemap, but an export is needed here.", file=name)
        raise UnusableInput(message)


def refuse_unless_sitemap(start: str, name: str) -> None:
    """Refuse a file whose first characters show that it is something else."""
    _refuse_empty_file_or_web_page(start, name)
    if start.lstrip().startswith(("[", "{")):
        message = _("${file} is an export, but a sitemap is needed here.", file=name)
        raise UnusableInput(message)


def _refuse_empty_file_or_web_page(start: str, name: str) -> None:
    if not start.strip():
        raise UnusableInput(_("${file} is empty.", file=name))
    if _is_markup(start) and WEB_PAGE.search(start):
        message = _(
            "${file} is a web page, perhaps a login page or an error page. "
            "Download the file again.",
            file=name,
        )
        raise UnusableInput(message)


def _is_markup(start: str) -> bool:
    return start.lstrip().startswith("<")
