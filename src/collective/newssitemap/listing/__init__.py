"""From content to sitemap: record, row, verdict, document."""
