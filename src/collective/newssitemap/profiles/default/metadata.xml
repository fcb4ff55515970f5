<?xml version="1.0" encoding="utf-8"?>
<metadata>
  <version>1004</version>
</metadata>
