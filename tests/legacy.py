from DateTime import DateTime
from plone import api
from tests.data import ARTICLES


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
