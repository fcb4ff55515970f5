"""What the add-on reads from an article: title, body, pictures and authors."""
