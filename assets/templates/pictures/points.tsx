<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="points" tilewidth="26" tileheight="21" tilecount="1" columns="0" objectalignment="bottom">
 <properties><property name="editor_only" type="bool" value="true"/></properties>
 <tile id="0"><image source="spawn.png"/></tile>
</tileset>
