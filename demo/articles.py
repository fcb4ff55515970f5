"""The demo's content. All of it is invented."""

from DateTime import DateTime
from io import BytesIO
from PIL import Image
from PIL import ImageOps
from plone import api
from plone.app.textfield.value import RichTextValue
from plone.namedfile.file import NamedBlobImage
from typing import Any


# Those of the articles and of the screens. Volto cannot edit an item in another one.
LANGUAGES = ["de", "es", "fr", "it", "ja", "pt-br"]

FOLDERS: dict[str, dict[str, Any]] = {
    "news": {"title": "News"},
    "business": {"title": "Business"},
    "press": {"title": "Press office", "news_section_genres": ["PressRelease"]},
    "premium": {"title": "Premium", "news_section_access": "Subscription"},
    "jobs": {"title": "Jobs", "news_section_exclude": True},
}

# Path, hours since publication, title, further fields
# ruff: noqa: E501
ARTICLES: list[tuple[str, float, str, dict[str, Any]]] = [
    ("news/harbour-reopens", 0.5, "Harbour reopens after the storm", {"subject": ("harbour", "weather"), "colour": "navy"}),
    ("news/exclusive-interview", 2, "The lighthouse keeper: an exclusive interview", {"news_genres": ["Opinion"], "colour": "teal"}),
    ("news/marche-de-nuit", 5, "Le marché de nuit revient sur les quais", {"language": "fr"}),
    ("news/first-snow", 9, "港町に初雪", {"language": "ja", "subject": ("天気",)}),
    ("news/gulls-form-union", 20, "Gulls form a union, demand more chips", {"news_genres": ["Satire", "Blog"]}),
    ("business/shipyard-sold", 3, "Shipyard sold to Quay & Sons", {"news_stock_tickers": ["LON:YRD", "NYSE:QUAY"], "news_keywords": ["shipping", "takeover"], "colour": "maroon"}),
    ("business/credit-crunch", 30, "Fish market rides out the credit crunch", {"news_access": "Registration"}),
    ("press/new-ferry", 12, "Ferry line orders an electric boat", {}),
    ("premium/tide-power", 44, "What tide power would cost the town", {}),
    ("news/regatta-results", -6, "Regatta: the full results", {}),
    ("news/autumn-fair", 240, "Autumn fair draws a record crowd", {}),
    ("news/office-closed", 4, "Our office is closed on Monday", {"news_exclude": True}),
    ("jobs/deckhand", 7, "Deckhand wanted", {}),
    ("news/budget-draft", 1, "Council budget: first draft", {"draft": True}),
]  # fmt: skip


def fill(portal: Any, folder_type: str = "Folder") -> None:
    """Add what is missing, and date every article relative to now."""
    languages = api.portal.get_tool("portal_languages")
    for language in LANGUAGES:
        languages.addSupportedLanguage(language)
    for name, fields in FOLDERS.items():
        if name not in portal:
            api.content.transition(
                api.content.create(portal, folder_type, name, **fields), "publish"
            )
    for path, hours, title, fields in ARTICLES:
        folder, name = path.split("/")
        if name not in portal[folder]:
            _add_article(portal[folder], name, title, **fields)
        article = portal[folder][name]
        article.setEffectiveDate(DateTime() - hours / 24)
        article.reindexObject()


def picture(colour: str) -> NamedBlobImage:
    gradient = Image.linear_gradient("L").resize((1600, 900))
    ImageOps.colorize(gradient, "white", colour).save(data := BytesIO(), "JPEG")
    return NamedBlobImage(data.getvalue(), filename="picture.jpg")


def _add_article(
    folder: Any,
    name: str,
    title: str,
    colour: str = "",
    draft: bool = False,
    **fields: Any,
) -> None:
    text = RichTextValue("<p>An invented article.</p>", "text/html", "text/x-html-safe")
    image = picture(colour) if colour else None
    article = api.content.create(
        folder, "News Item", name, title, text=text, image=image, **fields
    )
    if not draft:
        api.content.transition(article, "publish")
