"""What Google did with the sitemaps and the articles, from Search Console's API."""
