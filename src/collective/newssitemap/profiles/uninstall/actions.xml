<?xml version="1.0" encoding="utf-8"?>
<object name="portal_actions">
  <object meta_type="CMF Action Category"
          name="object"
  >
    <object name="news_sitemap_status"
            remove="True"
    />
  </object>
</object>
