<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tree" tilewidth="32" tileheight="40" tilecount="1" columns="1">
 <image source="tree.png" width="32" height="40"/>
 <tile id="0" type="tree"/>
</tileset>
