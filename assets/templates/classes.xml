<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="bridge" color="#8c5a3c"/>
 <objecttype name="cactus" color="#d6304a"/>
 <objecttype name="camera_rail" color="#b098b2"/>
 <objecttype name="checkpoint" color="#22d3bd"/>
 <objecttype name="coin" color="#ffd52e"/>
 <objecttype name="crate" color="#8c5a3c"/>
 <objecttype name="crumble" color="#ce7c4e"/>
 <objecttype name="goal" color="#ffd52e"/>
 <objecttype name="hazard" color="#d6304a"/>
 <objecttype name="hopper" color="#d6304a"/>
 <objecttype name="one_way" color="#8c5a3c"/>
 <objecttype name="path" color="#b098b2"/>
 <objecttype name="platform" color="#ce7c4e"/>
 <objecttype name="power_up" color="#5fcd5a"/>
 <objecttype name="rail" color="#7ab8de"/>
 <objecttype name="refill" color="#5fcd5a"/>
 <objecttype name="seesaw" color="#8c5a3c"/>
 <objecttype name="sign" color="#fffaee"/>
 <objecttype name="solid" color="#ce7c4e"/>
 <objecttype name="spawn" color="#22d3bd"/>
 <objecttype name="spring" color="#5fcd5a"/>
 <objecttype name="walker" color="#d6304a"/>
</objecttypes>
