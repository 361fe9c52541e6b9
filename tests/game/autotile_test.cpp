// Painted ground gets its edges and corners.
#include "support/play.hpp"

namespace {

// Tiles 0 to 255 have the ground that their id's bits say, so a picked id reads as its neighbours.
// 256 is a rarer twin of 255, and then come the paint (o), rock, a slope and a ledge.
std::string blob_tileset(bool json) {
  std::string wang;
  for (int id = 1; id <= 256; ++id) {
    std::string colors;
    for (int bit = 0; bit < 8; ++bit) {
      colors += fmt::format("{}{}", bit == 0 ? "" : ",", std::min(id, 255) >> bit & 1);
    }
    wang += json ? fmt::format(R"({}{{"tileid":{},"wangid":[{}]}})", id == 1 ? "" : ",", id, colors)
                 : fmt::format(R"(<wangtile tileid="{}" wangid="{}"/>)", id, colors);
  }
  if (json) {
    return R"({"tilewidth":1,"tileheight":1,"image":"a.png","imagewidth":300,"tiles":[
      {"id":256,"probability":0.25},
      {"id":257,"type":"solid","properties":[{"name":"autotile","type":"bool","value":true}]},
      {"id":258,"type":"solid"},{"id":260,"type":"one_way"},
      {"id":259,"type":"solid","objectgroup":{"objects":[
        {"polygon":[{"x":0,"y":1},{"x":1,"y":0},{"x":1,"y":1}]}]}}],
      "wangsets":[{"type":"mixed","tile":0,"wangtiles":[)" +
           wang + "]}]}";
  }
  return R"(<tileset tilewidth="1" tileheight="1"><image source="a.png" width="300"/>
    <tile id="256" probability="0.25"/>
    <tile id="257" type="solid"><properties><property name="autotile" value="true"/></properties></tile>
    <tile id="258" type="solid"/><tile id="260" type="one_way"/>
    <tile id="259" type="solid"><objectgroup><object><polygon points="0,1 1,0 1,1"/></object></objectgroup></tile>
    <wangsets><wangset type="mixed" tile="0">)" +
         wang + "</wangset></wangsets></tileset>";
}

std::shared_ptr<const Stage> painted(const std::vector<std::string>& rows, bool json = false) {
  std::string cells;
  for (const std::string& row : rows) {
    for (const char letter : row) {
      cells += fmt::format("{} ", letter == ' ' ? 0 : 258 + std::string_view("o#/=").find(letter));
    }
  }
  const Scratch scratch;
  scratch.write("blob", blob_tileset(json));
  return load_stage(scratch.write(
      "map.tmx", fmt::format(R"(<map width="{}" height="{}" tilewidth="1" tileheight="1">
        <tileset firstgid="1" source="blob"/><layer><data encoding="csv">{}</data></layer>
        <objectgroup><object type="spawn" x="0.5"/></objectgroup></map>)",
                             rows[0].size(), rows.size(), cells)));
}

int picked_at(const Stage& stage, int x, int y) {
  const Level& level = stage.level;
  return level.tiles.at(level.layers[0].cells[level.grid.index(x, y)].tile).source.x;
}

}  // namespace

TEST_CASE("painted ground takes the tile that fits its neighbours, from XML or JSON") {
  for (const bool json : {false, true}) {
    const auto middle = [&](const std::vector<std::string>& rows) {
      return picked_at(*painted(rows, json), 1, 1);
    };
    CHECK(middle({"   ", " o ", "   "}) == 0);
    CHECK(middle({"o o", " o ", "o o"}) == 0);
    CHECK(middle({"   ", "oo#", "o#o"}) == 0b0111'1100);
    CHECK(middle({" oo", "ooo", "ooo"}) == 0b0111'1111);
    CHECK(middle({"  ", " o"}) == 0b0001'1100);
    CHECK(middle({" = ", "/o/", "   "}) == 0b0100'0000);
    CHECK(middle({" / ", " o ", "   "}) == 0b0000'0001);
  }
}

TEST_CASE("equal tiles come up by their probability, in no pattern") {
  const auto stage = painted(std::vector(50, std::string(50, 'o')));
  int rare = 0;
  int rare_pairs = 0;
  for (int y = 0; y < 50; ++y) {
    for (int x = 0; x < 50; ++x) {
      if (picked_at(*stage, x, y) != 256) continue;
      ++rare;
      for (const int next :
           {picked_at(*stage, (x + 1) % 50, y), picked_at(*stage, x, (y + 1) % 50)})
        rare_pairs += next == 256 ? 1 : 0;
    }
  }
  CHECK(rare == About{500, 60});
  CHECK(rare_pairs == About{200, 60});
}

TEST_CASE("painted ground plays as plain rock does") {
  CHECK(painted({"  o", "ooo"})->fingerprint == painted({"  #", "###"})->fingerprint);
}
