#include "engine/tiled/edit_property.hpp"

#include "engine/tiled/level.hpp"
#include "support/basics.hpp"

namespace {

const MapProperty new_height{"jump.height", "float", "2.5"};

std::string xml_map_with(const std::string& properties) {
  return "<?xml version=\"1.0\"?>\r\n<!-- mine -->\r\n<map orientation=\"orthogonal\" width=\"2\" "
         "height=\"2\" tilewidth=\"16\" tileheight=\"16\">\r\n " +
         properties +
         "<objectgroup name=\"łąka\"><properties><property name=\"jump.height\" "
         "value=\"9\"/></properties></objectgroup>\r\n</map>\r\n";
}

std::string json_map_with(const std::string& properties) {
  return R"({ "height":2, "layers":[{"type":"objectgroup", "name":"a\"],", "objects":[], "properties":[{"name":"jump.height","value":9}]}],
 "orientation":"orthogonal", "tileheight":16, "tilewidth":16, "type":"map",
 )" + properties +
         "\"width\":2 }";
}

}  // namespace

TEST_CASE("a map's property is changed or added, and every other byte stays") {
  const std::string added = R"(<property name="jump.height" type="float" value="2.5"/>)";
  const std::string first = R"(<property name="a" value="x &gt; y"/>)";
  const std::string last = "<property name=\"title\">two\r\nlines</property>";
  const auto list = [](const std::vector<std::string>& items) {
    std::string text = "<properties>";
    for (const std::string& item : items) text += "\r\n  " + item;
    return text + "\r\n </properties>\r\n ";
  };
  const std::string old = R"(<property name="jump.height" type="int" value="3"/>)";
  const std::pair<std::string, std::string> xml[] = {
      {"", list({added})},
      {list({old}), list({added})},
      {list({first, old, last}), list({first, added, last})},
      {list({first, last}), list({first, added, last})},
      {list({first}), list({first, added})},
      {list({old + "<!-- a > b -->", last}), list({added + "<!-- a > b -->", last})},
      {list({"<property name='b' value='>'/>"}), list({"<property name='b' value='>'/>", added})},
      {list({"<property name='b'>c</property>"}), list({"<property name='b'>c</property>", added})},
      {list({last}), list({added, last})}};
  const Scratch folder;
  for (const auto& [before, after] : xml) {
    const std::string edited = with_map_property("\xEF\xBB\xBF" + xml_map_with(before), new_height);
    CHECK(edited == "\xEF\xBB\xBF" + xml_map_with(after));
    CHECK(read_level(folder.write("map.tmx", edited)).properties.text("jump.height") == "2.5");
  }

  const std::string object = R"({"name":"jump.height", "type":"float", "value":2.5})";
  const std::string other = R"({"name":"title", "value":"}, {"})";
  const auto key = [](const std::string& items) { return "\"properties\":[" + items + "],\n "; };
  const std::pair<std::string, std::string> json[] = {
      {"", key(object)},
      {key(""), key(object)},
      {key(other), key(other + "," + object)},
      {key(R"({"value":3, "name":"jump.height"}, )" + other), key(object + ", " + other)}};
  for (const auto& [before, after] : json) {
    const std::string edited = with_map_property(json_map_with(before), new_height);
    CHECK(edited == json_map_with(after));
    CHECK(read_level(folder.write("map.tmj", edited)).properties.text("jump.height") == "2.5");
  }
}

TEST_CASE("a property in another letter case is replaced, and what is not a map is refused") {
  const std::string edited = with_map_property(
      xml_map_with(R"(<properties><property name="Jump.Height" value="3"/></properties>)"),
      new_height);
  CHECK(edited ==
        xml_map_with(
            R"(<properties><property name="Jump.Height" type="float" value="2.5"/></properties>)"));
  for (const std::string& text :
       {std::string("<map"), std::string("<tileset><a/></tileset>"), std::string("{\"a\":"),
        std::string("{}"), json_map_with(R"("properties":{"a":1},)")}) {
    CHECK(error_of([&] { with_map_property(text, new_height); }) != "no error");
  }
}
