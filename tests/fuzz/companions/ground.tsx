<tileset name="ground" tilewidth="32" tileheight="32">
 <image source="ground.png" width="64" height="64"/>
 <tile id="0">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <objectgroup><object width="8" height="8"/><object><polygon points="0,0 40,0 0,8"/></object></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation>
 </tile>
</tileset>
