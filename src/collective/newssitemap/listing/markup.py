"""What an article's own page tells Google."""

from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.protocol.writing import write_date
from plone import api
from plone.dexterity.content import DexterityContent
from typing import Any


NOT_A_PUBLIC_ARTICLE = {
    Reason.TYPE,
    Reason.WORKING_COPY,
    Reason.STATE,
    Reason.PRIVATE,
    Reason.NO_ADDRESS,
    Reason.NO_TITLE,
    Reason.EXPIRED,
    Reason.SCHEDULED,
}


def is_kept_from_google_news(verdict: Verdict) -> bool:
    excluded = {Reason.EXCLUDED, Reason.SECTION_EXCLUDED} & {*verdict.obstacles}
    return bool(excluded) and verdict.site.settings.is_article(
        verdict.record.portal_type
    )


def news_article(
    item: DexterityContent, verdict: Verdict, now: int
) -> dict[str, Any] | None:
    """The schema.org NewsArticle of a public article of any age."""
    wanted = verdict.site.settings.structured_data
    if not wanted or NOT_A_PUBLIC_ARTICLE.intersection(verdict.reasons(now)):
        return None
    news = verdict.news
    data: dict[str, Any] = {
        "@context": "https://schema.org",
        "@type": "NewsArticle",
        "mainEntityOfPage": verdict.loc,
        "headline": news.title,
        "datePublished": write_date(news.publication_date),
        "dateModified": write_date(verdict.modified),
        "inLanguage": news.language,
        "publisher": {"@type": "Organization", "name": news.name},
    }
    if image := verdict.image:
        data["image"] = [image]
    if news.access:
        data["isAccessibleForFree"] = False
    if verdict.site.settings.shows_authors and (authors := item.listCreators()):
        data["author"] = [{"@type": "Person", "name": _name(each)} for each in authors]
    return data


def _name(user_id: str) -> str:
    user = api.user.get(userid=user_id)
    return (user and user.getProperty("fullname")) or user_id
