<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="gadgets" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="gadgets.png" width="32" height="16"/>
 <tile id="0" type="ladder"/>
 <tile id="1" type="water"/>
</tileset>
