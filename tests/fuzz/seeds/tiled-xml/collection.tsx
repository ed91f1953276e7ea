<tileset tilewidth="64" tileheight="64" columns="0">
<tile id="4" x="10" y="20" width="6" height="3"><image source="a.png"/></tile>
<tile id="1"><image source="b.png" width="64" height="64"/>
<animation><frame tileid="1" duration="30"/><frame tileid="4" duration="50"/></animation></tile>
</tileset>
