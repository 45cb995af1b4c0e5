<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-letterloom">
    <comment>Letterloom document</comment>
    <sub-class-of type="application/json"/>
    <icon name="letterloom"/>
    <glob pattern="*.loom"/>
    <magic priority="60">
      <match type="string" offset="0:16" value="&quot;application&quot;: &quot;letterloom&quot;"/>
    </magic>
  </mime-type>
</mime-info>
