<tileset tilewidth="64" tileheight="64"><grid orientation="isometric" width="64" height="32"/><image source="a.png"/>
<tile id="0"><objectgroup><object x="2" y="3" width="9" height="9" rotation="30"><ellipse/></object></objectgroup></tile></tileset>
