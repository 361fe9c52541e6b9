<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mine" tilewidth="16" tileheight="16" tilecount="180" columns="12">
 <image source="mine.png" width="192" height="240"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid" probability="0.15"/>
 <tile id="55" type="solid" probability="0.02"/>
 <tile id="56" type="solid" probability="0.02"/>
 <tile id="57" type="one_way"/>
 <tile id="58" type="one_way"/>
 <tile id="59" type="one_way"/>
 <tile id="60" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="61" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object>
  </objectgroup>
 </tile>
 <tile id="62" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="63" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,8 16,0 16,16 0,16"/></object>
  </objectgroup>
 </tile>
 <tile id="64" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,0 16,8 16,16 0,16"/></object>
  </objectgroup>
 </tile>
 <tile id="65" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0"><polygon points="0,8 16,16 0,16"/></object>
  </objectgroup>
 </tile>
 <tile id="66" type="solid">
  <properties>
   <property name="grip" type="float" value="0.15"/>
   <property name="surface" type="string" value="ice"/>
  </properties>
 </tile>
 <tile id="67" type="solid">
  <properties>
   <property name="grip" type="float" value="0.15"/>
   <property name="surface" type="string" value="ice"/>
  </properties>
 </tile>
 <tile id="68" type="solid">
  <properties>
   <property name="jump_scale" type="float" value="0.5"/>
   <property name="surface" type="string" value="mud"/>
  </properties>
 </tile>
 <tile id="69" type="solid">
  <properties>
   <property name="jump_scale" type="float" value="0.5"/>
   <property name="surface" type="string" value="mud"/>
  </properties>
 </tile>
 <tile id="70" type="solid">
  <properties>
   <property name="footing" type="bool" value="false"/>
   <property name="surface" type="string" value="sand"/>
  </properties>
 </tile>
 <tile id="71" type="solid">
  <properties>
   <property name="footing" type="bool" value="false"/>
   <property name="surface" type="string" value="sand"/>
  </properties>
 </tile>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="9" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="95" type="solid">
  <properties>
   <property name="autotile" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid" probability="0.7"/>
 <tile id="104" type="solid" probability="0.7"/>
 <tile id="105" type="solid" probability="0.3"/>
 <tile id="106" type="solid" probability="0.3"/>
 <tile id="107" type="solid" probability="0.1"/>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="0">
   <wangcolor name="Rock" color="#e08d50" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="96" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="99" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="101" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="102" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="106" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
