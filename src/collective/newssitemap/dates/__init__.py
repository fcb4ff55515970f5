"""When an article appeared and when it last changed. Plone keeps neither."""
