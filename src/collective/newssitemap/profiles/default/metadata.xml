<?xml version="1.0" encoding="utf-8"?>
<metadata>
  <version>1003</version>
</metadata>
