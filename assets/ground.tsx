<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="ground.png" width="256" height="144"/>
 <tile id="81">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup>
  <animation><frame tileid="81" duration="320"/><frame tileid="97" duration="320"/><frame tileid="113" duration="320"/><frame tileid="129" duration="320"/></animation>
 </tile>
 <tile id="82">
  <objectgroup><object id="2" x="8" y="0" width="8" height="8"/></objectgroup>
  <animation><frame tileid="82" duration="320"/><frame tileid="98" duration="320"/><frame tileid="114" duration="320"/><frame tileid="130" duration="320"/></animation>
 </tile>
 <tile id="83">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup>
  <animation><frame tileid="83" duration="320"/><frame tileid="99" duration="320"/><frame tileid="115" duration="320"/><frame tileid="131" duration="320"/></animation>
 </tile>
 <tile id="84">
  <objectgroup><object id="3" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="84" duration="320"/><frame tileid="100" duration="320"/><frame tileid="116" duration="320"/><frame tileid="132" duration="320"/></animation>
 </tile>
 <tile id="85">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="85" duration="320"/><frame tileid="101" duration="320"/><frame tileid="117" duration="320"/><frame tileid="133" duration="320"/></animation>
 </tile>
 <tile id="86">
  <objectgroup><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="86" duration="320"/><frame tileid="102" duration="320"/><frame tileid="118" duration="320"/><frame tileid="134" duration="320"/></animation>
 </tile>
 <tile id="87">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="87" duration="320"/><frame tileid="103" duration="320"/><frame tileid="119" duration="320"/><frame tileid="135" duration="320"/></animation>
 </tile>
 <tile id="88">
  <objectgroup><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="88" duration="320"/><frame tileid="104" duration="320"/><frame tileid="120" duration="320"/><frame tileid="136" duration="320"/></animation>
 </tile>
 <tile id="89">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="89" duration="320"/><frame tileid="105" duration="320"/><frame tileid="121" duration="320"/><frame tileid="137" duration="320"/></animation>
 </tile>
 <tile id="90">
  <objectgroup><object id="2" x="8" y="0" width="8" height="8"/><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="90" duration="320"/><frame tileid="106" duration="320"/><frame tileid="122" duration="320"/><frame tileid="138" duration="320"/></animation>
 </tile>
 <tile id="91">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="91" duration="320"/><frame tileid="107" duration="320"/><frame tileid="123" duration="320"/><frame tileid="139" duration="320"/></animation>
 </tile>
 <tile id="92">
  <objectgroup><object id="3" x="0" y="8" width="8" height="8"/><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="92" duration="320"/><frame tileid="108" duration="320"/><frame tileid="124" duration="320"/><frame tileid="140" duration="320"/></animation>
 </tile>
 <tile id="93">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="93" duration="320"/><frame tileid="109" duration="320"/><frame tileid="125" duration="320"/><frame tileid="141" duration="320"/></animation>
 </tile>
 <tile id="94">
  <objectgroup><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="94" duration="320"/><frame tileid="110" duration="320"/><frame tileid="126" duration="320"/><frame tileid="142" duration="320"/></animation>
 </tile>
 <tile id="95">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/><object id="4" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="95" duration="320"/><frame tileid="111" duration="320"/><frame tileid="127" duration="320"/><frame tileid="143" duration="320"/></animation>
 </tile>
 <wangsets>
  <wangset name="Shade" type="corner" tile="31">
   <wangcolor name="Shade" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Path" type="corner" tile="47">
   <wangcolor name="Path" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Paving" type="corner" tile="63">
   <wangcolor name="Paving" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Field" type="corner" tile="79">
   <wangcolor name="Field" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="95">
   <wangcolor name="Water" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
