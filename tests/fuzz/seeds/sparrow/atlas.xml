<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TextureAtlas [<!ENTITY who "run">]>
<TextureAtlas imagePath="a.png" width="64" height="64">
<!-- A comment. -->
<SubTexture name="&who;0001" x="10" y="20" width="6" height="4" rotated="true" frameX="-1" frameY="-2" frameWidth="9" frameHeight="12"/>
<SubTexture name="run0000" x="0" y="0" width="8" height="8" pivotX="-1.5" pivotY="2" flipX="false"/>
<SubTexture name="run0002" x="0" y="0" width="0" height="0" frameX="-0" frameY="0" frameWidth="5" frameHeight="7"/>
</TextureAtlas>
