<?xml version="1.0" encoding="ISO-8859-1"?>
<TextureAtlas imagePath="a.png">
<SubTexture name="&0000" x="0" y="0" w="8" h="4" flipX="true" frameX="-1" frameY="1" frameWidth="9" frameHeight="5"/>
<SubTexture name=""0000" x="8" y="0" w="8" h="4" flipY="true" rotated="true"/>
<SubTexture name="a_1_8x8" x="8" y="0" w="8" h="4"/>
</TextureAtlas>
