"""From content to the catalog and back: article data, the record and the rows."""
