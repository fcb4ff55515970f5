"""With plone.app.multilingual, a new translation starts with its original's values."""
