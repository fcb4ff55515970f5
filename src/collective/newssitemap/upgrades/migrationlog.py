"""Gives the migration's log what earlier releases kept elsewhere, or not at all."""

from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.migration import log
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from plone import api
from plone.app.redirector.interfaces import IRedirectionStorage
from zope.annotation.interfaces import IAnnotations
from zope.component import getUtility


def upgrade() -> None:
    """Note in the log that a migration has run, if version 1000 ran one.

    That version kept no log, so a later run would undo what people changed since.
    Its runs left traces: the fields of Sitemap objects that they removed, and manual
    redirects to sitemaps, which URL Management does not accept.
    """
    annotations = IAnnotations(api.portal.get())
    done = log.MigrationLog(apply=True)
    annotations.pop(f"{PREFIX}.last_migration", None)  # It only served a double click.
    removed = annotations.pop(f"{PREFIX}.removed_sitemaps", {})
    if log.SITEMAPS not in annotations and (removed or _has_redirect_to_sitemap()):
        annotations[log.UNLOGGED_FIELDS] = True
        done.note(log.SETTINGS, log.UNLOGGED_SETTINGS, True)
    for path, fields in removed.items():
        done.note(log.SITEMAPS, path, done.get(log.SITEMAPS, path, fields))


def _has_redirect_to_sitemap() -> bool:
    redirects = getUtility(IRedirectionStorage)
    return any(
        is_manual and target.endswith((f"/{SITEMAP_NAME}", "/sitemap.xml.gz"))
        for target, _time, is_manual in map(redirects.get_full, redirects)
    )
