<?xml version="1.0" encoding="utf-8"?>
<object name="portal_controlpanel">
  <configlet action_id="news-sitemap"
             remove="True"
  />
</object>
