<?xml version="1.0" encoding="utf-8"?>
<object xmlns:i18n="http://xml.zope.org/namespaces/i18n"
        name="portal_actions"
>
  <object meta_type="CMF Action Category"
          name="object"
  >
    <object meta_type="CMF Action"
            name="news_sitemap_status"
            i18n:domain="collective.newssitemap"
    >
      <property name="title"
                i18n:translate=""
      >Google News</property>
      <property name="url_expr">string:$object_url/@@news-sitemap-status</property>
      <property name="icon_expr">string:newspaper</property>
      <property name="available_expr">object/@@news-sitemap-is-article|nothing</property>
      <property name="permissions">
        <element value="Modify portal content" />
        <element value="collective.newssitemap: View status" />
      </property>
      <property name="visible">True</property>
    </object>
  </object>
</object>
