"""The fields that editors fill in on articles and sections."""

from collective.newssitemap.behaviors.article import IArticle
from collective.newssitemap.behaviors.section import ISection


__all__ = ["ARTICLE_BEHAVIOR", "SECTION_BEHAVIOR", "IArticle", "ISection"]

ARTICLE_BEHAVIOR = "collective.newssitemap.article"
SECTION_BEHAVIOR = "collective.newssitemap.section"
