<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.9" name="props" tilewidth="84" tileheight="78" tilecount="13" columns="0">
 <tile id="0" type="Tree"><image source="props/tree.png" width="48" height="60"/></tile>
 <tile id="1" type="Maple"><image source="props/maple.png" width="48" height="60"/></tile>
 <tile id="2" type="Pine"><image source="props/pine.png" width="36" height="60"/></tile>
 <tile id="3" type="Bush"><image source="props/bush.png" width="26" height="22"/></tile>
 <tile id="4" type="Rock"><image source="props/rock.png" width="22" height="17"/></tile>
 <tile id="5" type="RedHouse"><image source="props/red_house.png" width="84" height="78"/></tile>
 <tile id="6" type="BlueHouse"><image source="props/blue_house.png" width="84" height="78"/></tile>
 <tile id="7" type="Well"><image source="props/well.png" width="32" height="42"/></tile>
 <tile id="8" type="Barrel"><image source="props/barrel.png" width="15" height="17"/></tile>
 <tile id="9" type="Fence"><image source="props/fence.png" width="20" height="14"/></tile>
 <tile id="10" type="Scarecrow"><image source="props/scarecrow.png" width="20" height="23"/></tile>
 <tile id="11" type="Torch" x="0" y="0" width="14" height="32"><image source="props/torch.png" width="84" height="32"/></tile>
 <tile id="12" type="Grass" x="0" y="0" width="18" height="17"><image source="props/grass.png" width="72" height="17"/></tile>
</tileset>
