<?xml version="1.0" encoding="utf-8"?>
<object name="portal_catalog">
  <!-- By the hour, so that a fetch reads some fifty sets and not one per article. -->
  <index meta_type="DateIndex"
         name="news_sitemap_date"
  >
    <property name="index_naive_time_as_local">True</property>
    <property name="precision">60</property>
  </index>
  <index meta_type="FieldIndex"
         name="news_sitemap_section"
  >
    <indexed_attr value="news_sitemap_section" />
  </index>
  <column value="news_sitemap_record" />
</object>
