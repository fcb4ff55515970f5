"""Google News sitemaps for Plone 6."""
