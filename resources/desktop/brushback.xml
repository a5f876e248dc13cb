<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quake-map">
    <comment>Quake level source</comment>
    <sub-class-of type="text/plain"/>
    <icon name="brushback"/>
    <glob pattern="*.map" weight="40"/>
    <magic>
      <match type="string" offset="0:1024" value="&quot;worldspawn&quot;"/>
    </magic>
  </mime-type>
</mime-info>
