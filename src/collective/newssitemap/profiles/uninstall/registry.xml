<?xml version="1.0" encoding="utf-8"?>
<registry>
  <records interface="collective.newssitemap.interfaces.ISettings"
           prefix="collective.newssitemap"
           remove="true"
  />
</registry>
