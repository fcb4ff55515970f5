<?xml version="1.0" encoding="utf-8"?>
<layers>
  <layer interface="collective.newssitemap.interfaces.IBrowserLayer"
         name="collective.newssitemap"
  />
</layers>
