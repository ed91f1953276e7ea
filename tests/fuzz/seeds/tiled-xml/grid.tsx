<?xml version="1.0" encoding="UTF-8"?>
<tileset tilewidth="16" tileheight="16" margin="1" spacing="2">
<tileoffset x="0" y="0"/>
<image source="a.png" trans="ff00ff" width="64" height="64"/>
<tile id="2"><objectgroup offsetx="1" offsety="1">
<object x="1.5" y="2" width="3" height="4" rotation="30"/>
<object type="spot" x="5" y="6"><point/></object>
<object class="egg" width="8" height="4"><ellipse/></object>
<object name="pill" width="4" height="9"><capsule/></object>
<object name="ramp"><polygon points="0,0 8,0 8,8.5"/></object>
<object name="fence"><polyline points="0,0 8,0"/></object>
</objectgroup>
<animation><frame tileid="2" duration="30"/><frame tileid="8" duration="0"/></animation></tile>
</tileset>
