"""Builds a large site quickly: real objects, with catalog values from one model."""

from DateTime import DateTime
from demo import instance
from pathlib import Path
from persistent.mapping import PersistentMapping
from random import Random
from types import SimpleNamespace
from typing import Any

import click
import copy
import time
import transaction


HOUR, DAY = 3600, 86400
FOLDERS = ("news", "business", "press", "premium")
PEERS_COLUMNS = ("Language", "news_access", "news_genres", "news_stock_tickers")
DRAFTS = 120
# The scales and the versions belong to the model alone.
UNSHARED = ("__annotations__", "cmf_uid", "version_id", "location_id")


class Builder:
    def __init__(self, portal: Any, subsites: int) -> None:
        from demo import articles
        from plone import api
        from plone.indexer.wrapper import IndexableObjectWrapper

        self.portal, self.random = portal, Random(0)
        self.catalog = portal.portal_catalog
        api.portal.set_registry_record("plone.enable_sitemap", True)
        for name in PEERS_COLUMNS:
            self.catalog.addColumn(name)
        self.folders = [f"subsite-{number}" for number in range(subsites)] or FOLDERS
        for name in self.folders:
            fields = articles.FOLDERS.get(name, {})
            folder = api.content.create(portal, "Folder", name, **fields)
            folder.setOrdering("unordered")
            api.content.transition(folder, "publish")
        api.content.create(portal, "Document", "unrelated", "Unrelated")
        self.picture = articles.picture("navy")
        model = api.content.create(
            portal, "News Item", "model", "Model", image=self.picture
        )
        api.content.transition(model, "publish")
        wrapper = IndexableObjectWrapper(model, self.catalog)
        names = {*self.catalog.indexes(), *self.catalog.schema(), "expires"}
        found = {name: getattr(wrapper, name, None) for name in names}
        self.values = {
            k: v() if callable(v) else v for k, v in found.items() if v is not None
        }
        self.model = model
        self.state = {
            k: v for k, v in vars(model).items() if k[:3] != "_v_" and k not in UNSHARED
        }
        api.content.delete(model)

    def add(self, number: int, published: int) -> None:
        date, pick = DateTime(published), self.random.choice
        name = f"article-{number}"
        folder = self.portal[self.folders[number % len(self.folders)]]
        own = {
            "news_access": pick([None, None, "Registration"]),
            "news_genres": pick([[], [], ["Blog"], ["Opinion", "Satire"]]),
            "news_stock_tickers": pick([[], [], [], [f"LON:A{number}", "NYSE:C"]]),
        }
        history = (
            {"review_state": state, "time": date} for state in ("private", "published")
        )
        item = type(self.model.aq_base)(name)
        vars(item).update(
            self.state | own | {"_plone.uuid": f"{number:032x}"},
            id=name,
            title=f"Harbour & town: what report {number} says about the tide",
            language=pick(["en", "en", "de", "ja"]),
            subject=pick(
                [(), ("harbour",), ("harbour", "weather", f"topic {number % 50}")]
            ),
            image=pick([None, self.picture, self.picture]),
            creation_date=date,
            effective_date=date,
            modification_date=date,
            workflow_history=PersistentMapping(
                simple_publication_workflow=tuple(history)
            ),
        )
        folder._setOb(name, item)
        item = folder[name]
        values = (
            self.values
            | own
            | dict.fromkeys(("created", "modified", "effective", "Date"), date)
        )
        values |= dict.fromkeys(("id", "getId", "sortable_title"), name)
        values |= dict.fromkeys(
            ("CreationDate", "EffectiveDate", "ModificationDate"), date.ISO8601()
        )
        values.update(
            Title=item.title,
            Subject=item.subject,
            Language=item.language,
            UID=item.UID(),
            getIcon=bool(item.image),
            image_scales=item.image and copy.deepcopy(self.values["image_scales"]),
            getPhysicalPath=item.getPhysicalPath,
        )
        path = "/".join(item.getPhysicalPath())
        self.catalog._catalog.catalogObject(SimpleNamespace(**values), path)

    def add_drafts(self) -> None:
        from plone import api

        for number in range(DRAFTS):
            api.content.create(
                self.portal["news"],
                "News Item",
                f"draft-{number}",
                "Draft",
                image=self.picture,
                subject=("harbour",),
                news_genres=["Blog"],
            )

    def add_sections(self, count: int) -> None:
        from plone import api

        desks = api.content.create(self.portal, "Folder", "desks")
        for number in range(count):
            name = f"desk-{number}"
            api.content.create(desks, "Folder", name, news_section_name=name)


@click.command()
@click.argument("home", type=Path)
@click.argument("window", type=int)
@click.argument("archive", type=int)
@click.option(
    "--scattered", is_flag=True, help="Spread recent records through the archive."
)
@click.option("--drafts", is_flag=True)
@click.option("--subsites", default=0, help="Spread the articles over these folders.")
@click.option("--sections", default=0, help="Add folders with settings of their own.")
def main(
    home: Path,
    window: int,
    archive: int,
    scattered: bool,
    drafts: bool,
    subsites: int,
    sections: int,
) -> None:
    instance.start(home)
    now = int(time.time())
    # The archive has 27 articles a day, and so 100,000 in ten years.
    dates = [now - 3 * DAY - n * 3200 for n in range(archive, 0, -1)]
    dates += [now - HOUR - n * 44 * HOUR // window for n in range(window, 0, -1)]
    articles = list(enumerate(dates))
    if scattered:
        Random(0).shuffle(articles)
    with instance.plone_site() as portal:
        from plone import api

        builder = Builder(portal, subsites)
        for count, (number, published) in enumerate(articles, 1):
            builder.add(number, published)
            if count % 5000 == 0:
                transaction.commit()
                portal._p_jar.cacheGC()
        transaction.commit()
        api.addon.install("collective.newssitemap")
        transaction.commit()
        if drafts:
            builder.add_drafts()
        if sections:
            builder.add_sections(sections)
    portal._p_jar.db().close()


if __name__ == "__main__":
    main()
