"""The sitemap's view, the page markup and the Classic UI pages."""
