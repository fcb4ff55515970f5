"""A Plone site with invented articles, for `make start` and the tests."""
