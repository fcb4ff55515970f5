"""A site that is being migrated, and ways to migrate it."""

from collective.newssitemap.migration.run import Migration
from collective.newssitemap.tools.export.items import read_paths
from DateTime import DateTime
from datetime import datetime
from plone import api
from tests.data import ARTICLES
from tests.data import EXPECTED
from tests.data import EXPORTS
from tests.newsroom import CONTENT_ONLY

import json


PAGE = "@@news-sitemap-migration"


def import_articles(portal):
    """The old site's articles as an import leaves them: without the gsm_ values."""
    for path, old in ARTICLES.items():
        *folders, name = path.split("/")[1:]
        container = portal
        for folder in folders:
            if folder not in container:
                api.content.transition(
                    api.content.create(container, "Folder", folder), "publish"
                )
            container = container[folder]
        article = api.content.create(
            container, "News Item", name, old["title"], language=old["language"]
        )
        setattr(article, "_plone.uuid", old["uid"])
        article.setEffectiveDate(
            old["effective_utc"] and DateTime(old["effective_utc"])
        )
        api.content.transition(article, to_state=old["review_state"])
        article.reindexObject()


def imported_site(newsroom, clock):
    """A site with the old articles, just after the export was made."""
    clock.move_to(datetime.fromisoformat(EXPECTED["captured_at_utc"]).timestamp())
    import_articles(newsroom.portal)
    clock.shift(120)
    return newsroom


def migrate(paths=(), apply=True):
    """The lines of the changes, and the text of the remarks."""
    changes, remarks = [], []
    for step in Migration(read_paths(paths), apply).lines():
        lines = changes if step.is_change else remarks
        lines.append(f"{step.path}: {step.text}")
    return changes, "\n".join(remarks)


def exported_items():
    """All of the old site, as collective.exportimport wrote it."""
    return json.loads(EXPORTS["exportimport"][0].read_text(encoding="utf-8"))


def edited_export(folder, path="", **fields):
    """The whole export, with other fields in the item at a path."""
    items = exported_items()
    for item in items:
        if item["@id"] == EXPECTED["site_url"] + path:
            item.update(fields)
    (folder / "export.json").write_text(json.dumps(items))
    return [folder / "export.json"]


def split_export(export, keep):
    """Two files: the items for which `keep` is true, and the others."""
    items = json.loads(export.read_text())
    files = export.with_name("kept.json"), export.with_name("others.json")
    files[0].write_text(json.dumps([item for item in items if keep(item)]))
    files[1].write_text(json.dumps([item for item in items if not keep(item)]))
    return files


def excluded(portal):
    """The paths of the articles that are excluded from Google News."""
    brains = portal.portal_catalog(portal_type="News Item")
    return {
        brain.getPath().removeprefix("/plone")
        for brain in brains
        if brain.getObject().news_exclude
    }


def upload(site, button, files, **options):
    """Send files, as paths or as names with content, to the Migration page."""
    field = {"plan": "export:list", "upgrade": "sitemap:list"}[button]
    pairs = [f if isinstance(f, tuple) else (f.name, f.read_bytes()) for f in files]
    return site.page(
        PAGE,
        method="POST",
        data={button: "1", "_authenticator": site.token()},
        # A browser sends a part without a name for a field that is left empty.
        files=[(field, pair) for pair in pairs or [("", b"")]],
        **CONTENT_ONLY | options,
    )


def apply_plan(site, plan):
    """Press Apply on the page of a plan."""
    (form,) = plan.xpath("//*[@id='plan']//form")
    fields = [*form.form_values(), ("apply", "1")]
    return site.page(
        PAGE, method="POST", files=[(k, (None, v)) for k, v in fields], **CONTENT_ONLY
    )
