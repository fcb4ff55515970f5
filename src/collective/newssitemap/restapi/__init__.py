"""The same as the pages, for plone.restapi."""
