<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="riverside" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="riverside.png" width="256" height="320"/>
 <tile id="96"><animation><frame tileid="96" duration="70"/><frame tileid="97" duration="70"/><frame tileid="98" duration="70"/><frame tileid="99" duration="70"/></animation></tile>
 <tile id="100"><animation><frame tileid="100" duration="70"/><frame tileid="101" duration="70"/><frame tileid="102" duration="70"/><frame tileid="103" duration="70"/></animation></tile>
 <tile id="104"><animation><frame tileid="104" duration="70"/><frame tileid="105" duration="70"/><frame tileid="106" duration="70"/><frame tileid="107" duration="70"/></animation></tile>
 <tile id="108"><animation><frame tileid="108" duration="70"/><frame tileid="109" duration="70"/><frame tileid="110" duration="70"/><frame tileid="111" duration="70"/></animation></tile>
 <tile id="112"><animation><frame tileid="112" duration="70"/><frame tileid="113" duration="70"/><frame tileid="114" duration="70"/><frame tileid="115" duration="70"/></animation></tile>
 <tile id="116"><animation><frame tileid="116" duration="70"/><frame tileid="117" duration="70"/><frame tileid="118" duration="70"/><frame tileid="119" duration="70"/></animation></tile>
 <tile id="120"><animation><frame tileid="120" duration="70"/><frame tileid="121" duration="70"/><frame tileid="122" duration="70"/><frame tileid="123" duration="70"/></animation></tile>
 <tile id="124"><animation><frame tileid="124" duration="70"/><frame tileid="125" duration="70"/><frame tileid="126" duration="70"/><frame tileid="127" duration="70"/></animation></tile>
 <tile id="128"><animation><frame tileid="128" duration="110"/><frame tileid="131" duration="110"/><frame tileid="134" duration="110"/><frame tileid="137" duration="110"/></animation></tile>
 <tile id="129"><animation><frame tileid="129" duration="110"/><frame tileid="132" duration="110"/><frame tileid="135" duration="110"/><frame tileid="138" duration="110"/></animation></tile>
 <tile id="130"><animation><frame tileid="130" duration="110"/><frame tileid="133" duration="110"/><frame tileid="136" duration="110"/><frame tileid="139" duration="110"/></animation></tile>
 <tile id="144"><animation><frame tileid="144" duration="320"/><frame tileid="145" duration="320"/><frame tileid="146" duration="320"/><frame tileid="147" duration="320"/></animation></tile>
 <tile id="160"><animation><frame tileid="160" duration="320"/><frame tileid="161" duration="320"/><frame tileid="162" duration="320"/><frame tileid="163" duration="320"/></animation></tile>
 <tile id="148"><animation><frame tileid="148" duration="260"/><frame tileid="149" duration="260"/><frame tileid="150" duration="260"/><frame tileid="151" duration="260"/></animation></tile>
 <tile id="164"><animation><frame tileid="164" duration="260"/><frame tileid="165" duration="260"/><frame tileid="166" duration="260"/><frame tileid="167" duration="260"/></animation></tile>
 <tile id="152"><animation><frame tileid="152" duration="380"/><frame tileid="153" duration="380"/><frame tileid="154" duration="380"/><frame tileid="155" duration="380"/></animation></tile>
 <tile id="168"><animation><frame tileid="168" duration="380"/><frame tileid="169" duration="380"/><frame tileid="170" duration="380"/><frame tileid="171" duration="380"/></animation></tile>
 <tile id="176"><animation><frame tileid="176" duration="340"/><frame tileid="179" duration="340"/></animation></tile>
 <tile id="177"><animation><frame tileid="177" duration="340"/><frame tileid="180" duration="340"/></animation></tile>
 <tile id="178"><animation><frame tileid="178" duration="340"/><frame tileid="181" duration="340"/></animation></tile>
 <tile id="192"><animation><frame tileid="192" duration="340"/><frame tileid="195" duration="340"/></animation></tile>
 <tile id="193"><animation><frame tileid="193" duration="340"/><frame tileid="196" duration="340"/></animation></tile>
 <tile id="194"><animation><frame tileid="194" duration="340"/><frame tileid="197" duration="340"/></animation></tile>
 <tile id="208"><animation><frame tileid="208" duration="340"/><frame tileid="211" duration="340"/></animation></tile>
 <tile id="209"><animation><frame tileid="209" duration="340"/><frame tileid="212" duration="340"/></animation></tile>
 <tile id="210"><animation><frame tileid="210" duration="340"/><frame tileid="213" duration="340"/></animation></tile>
 <tile id="182"><animation><frame tileid="182" duration="110"/><frame tileid="184" duration="110"/><frame tileid="186" duration="110"/><frame tileid="188" duration="110"/><frame tileid="190" duration="110"/></animation></tile>
 <tile id="183"><animation><frame tileid="183" duration="110"/><frame tileid="185" duration="110"/><frame tileid="187" duration="110"/><frame tileid="189" duration="110"/><frame tileid="191" duration="110"/></animation></tile>
 <tile id="198"><animation><frame tileid="198" duration="110"/><frame tileid="200" duration="110"/><frame tileid="202" duration="110"/><frame tileid="204" duration="110"/><frame tileid="206" duration="110"/></animation></tile>
 <tile id="199"><animation><frame tileid="199" duration="110"/><frame tileid="201" duration="110"/><frame tileid="203" duration="110"/><frame tileid="205" duration="110"/><frame tileid="207" duration="110"/></animation></tile>
 <tile id="228"><animation><frame tileid="228" duration="280"/><frame tileid="230" duration="280"/><frame tileid="232" duration="280"/><frame tileid="234" duration="280"/></animation></tile>
 <tile id="229"><animation><frame tileid="229" duration="280"/><frame tileid="231" duration="280"/><frame tileid="233" duration="280"/><frame tileid="235" duration="280"/></animation></tile>
 <tile id="244"><animation><frame tileid="244" duration="280"/><frame tileid="246" duration="280"/><frame tileid="248" duration="280"/><frame tileid="250" duration="280"/></animation></tile>
 <tile id="245"><animation><frame tileid="245" duration="280"/><frame tileid="247" duration="280"/><frame tileid="249" duration="280"/><frame tileid="251" duration="280"/></animation></tile>
</tileset>
