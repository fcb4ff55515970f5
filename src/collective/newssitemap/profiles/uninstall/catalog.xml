<?xml version="1.0" encoding="utf-8"?>
<object name="portal_catalog">
  <!-- Only a site that is uninstalled before its upgrade step has these. -->
  <index name="news_sitemap_records"
         remove="True"
  />
  <index name="news_sitemap_access"
         remove="True"
  />
  <index name="news_sitemap_date"
         remove="True"
  />
  <index name="news_sitemap_section"
         remove="True"
  />
  <column remove="True"
          value="news_sitemap_record"
  />
</object>
