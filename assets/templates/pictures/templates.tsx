<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="templates" tilewidth="128" tileheight="96" tilecount="29" columns="0" objectalignment="topleft">
 <properties><property name="editor_only" type="bool" value="true"/></properties>
 <tile id="0"><image source="bridge.png"/></tile>
 <tile id="1"><image source="cactus.png"/></tile>
 <tile id="2"><image source="checkpoint.png"/></tile>
 <tile id="3"><image source="coin.png"/></tile>
 <tile id="4"><image source="crate.png"/></tile>
 <tile id="5"><image source="crumble.png"/></tile>
 <tile id="6"><image source="gate.png"/></tile>
 <tile id="7"><image source="goal.png"/></tile>
 <tile id="8"><image source="hopper.png"/></tile>
 <tile id="9"><image source="ladder.png"/></tile>
 <tile id="10"><image source="lever.png"/></tile>
 <tile id="11"><image source="passage.png"/></tile>
 <tile id="12"><image source="plate.png"/></tile>
 <tile id="13"><image source="platform.png"/></tile>
 <tile id="14"><image source="power_up.png"/></tile>
 <tile id="15"><image source="refill.png"/></tile>
 <tile id="16"><image source="seesaw.png"/></tile>
 <tile id="17"><image source="sign.png"/></tile>
 <tile id="18"><image source="spring.png"/></tile>
 <tile id="19"><image source="talker.png"/></tile>
 <tile id="20"><image source="walker.png"/></tile>
 <tile id="21"><image source="water.png"/></tile>
 <tile id="22"><image source="wind.png"/></tile>
 <tile id="23"><image source="flash_flood.png"/></tile>
 <tile id="24"><image source="ivy.png"/></tile>
 <tile id="25"><image source="pearl_clam.png"/></tile>
 <tile id="26"><image source="pearl_lock.png"/></tile>
 <tile id="27"><image source="watch_owl.png"/></tile>
 <tile id="28"><image source="water_wheel.png"/></tile>
</tileset>
