"""The advice for an article with a creator whom Google does not get as an author."""

from collective.newssitemap.articledata import authors
from collective.newssitemap.articledata.authors import Omission
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing import newsarticle
from collective.newssitemap.listing.article import Article
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import Note


SENTENCES = {
    Omission.LIKE_A_LOGIN: _(
        "Google does not get “${name}” as an author, because it is neither a listed "
        "news agency nor a person's full name."
    ),
    Omission.NO_FULL_NAME: _(
        "Google does not get “${name}” as an author, because this user has no full "
        "name."
    ),
    Omission.PEOPLE_HIDDEN: _(
        "Google does not get “${name}” as an author, because this site does not show "
        "visitors who wrote an article."
    ),
}
LIST_AN_AGENCY = _(
    "A site administrator can list an agency under “News agencies” in the settings."
)


def creators_note(article: Article, links: Links) -> Note | None:
    """Return a note that names each creator who is not passed on, with the reason."""
    if not _authors_come_from_creators(article):
        return None
    _user_folder, owner = article.item.getOwnerTuple() or (None, None)
    sentences = []
    for each in authors.omitted_creators(article.item):
        # Plone enters the owner by itself, so most sites would see this on every page.
        if each.creator == owner and each.reason is Omission.PEOPLE_HIDDEN:
            continue
        sentences.append(say(SENTENCES[each.reason], name=each.name))
    if not sentences:
        return None
    message = " ".join([*sentences, say(LIST_AN_AGENCY)])
    return Note("creator_left_out", message, links.settings("agencies"))


def _authors_come_from_creators(article: Article) -> bool:
    """Return whether we write the markup, and no adapter of the site names others."""
    if not newsarticle.is_wanted(article):
        return False
    data = IArticleData(article.item)
    if "author" in dict(data.structured_data):
        return False
    return data.authors == authors.authors_of(article.item)
