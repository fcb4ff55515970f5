<?xml version="1.0" encoding="utf-8"?>
<object xmlns:i18n="http://xml.zope.org/namespaces/i18n"
        name="portal_controlpanel"
        i18n:domain="collective.newssitemap"
>
  <configlet action_id="news-sitemap"
             appId="collective.newssitemap"
             category="Products"
             condition_expr=""
             icon_expr="string:newspaper"
             title="News sitemap"
             url_expr="string:${portal_url}/@@news-sitemap-controlpanel"
             visible="True"
             i18n:attributes="title"
  >
    <permission>Plone Site Setup: Site</permission>
  </configlet>
</object>
