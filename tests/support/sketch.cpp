#include "support/sketch.hpp"

#include "core/text.hpp"

namespace {

constexpr std::string_view tile_letters = "#=^/\\IMS";
constexpr std::string_view tileset = R"(
<tileset firstgid="1" name="sketch" tilewidth="16" tileheight="16">
 <image source="sketch.png" width="128" height="16"/>
 <tile id="0" type="solid"/> <tile id="1" type="one_way"/> <tile id="2" type="hazard"/>
 <tile id="3" type="solid"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="4" type="solid"><objectgroup><object><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="5" type="solid"><properties><property name="surface" value="ice"/><property name="grip" value="0.1"/></properties></tile>
 <tile id="6" type="solid"><properties><property name="surface" value="mud"/><property name="jump_scale" value="0.5"/></properties></tile>
 <tile id="7" type="solid"><properties><property name="footing" value="false"/></properties></tile>
</tileset>)";

std::string to_xml(std::string_view properties) {
  std::string xml = "<properties>";
  for (const auto word : split_words(properties)) {
    const auto parts = split_words(word, "=");
    xml += fmt::format(R"(<property name="{}" value="{}"/>)", parts.at(0), parts.at(1));
  }
  return xml + "</properties>";
}

}  // namespace

Sketch::Sketch(std::vector<std::string> rows) : rows_(std::move(rows)) {}

Sketch Sketch::empty(int width, int height) {
  return Sketch(std::vector(height, std::string(width, ' ')));
}

Sketch Sketch::floor(int width, int height) {
  Sketch sketch = empty(width, height);
  sketch.rows_.back().assign(width, '#');
  return sketch;
}

void Sketch::add(std::string_view class_name, const std::string& geometry,
                 const std::string& inner) {
  objects_ += fmt::format(R"(<object id="{}" type="{}" {}>{}</object>)", next_id_++, class_name,
                          geometry, inner);
}

Sketch& Sketch::spawn(Vec2 feet, std::string_view name) {
  if (name.empty()) return box("spawn", {feet, feet});
  add("spawn", fmt::format(R"(name="{}" x="{}" y="{}")", name, feet.x * 16, feet.y * 16), "");
  return *this;
}

Sketch& Sketch::box(std::string_view class_name, Box box, std::string_view properties) {
  add(class_name,
      fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", box.min.x * 16, box.min.y * 16,
                  box.size().x * 16, box.size().y * 16),
      to_xml(properties));
  return *this;
}

Sketch& Sketch::shape(std::string_view class_name, const Shape& shape,
                      std::string_view properties) {
  std::string points;
  for (const auto [x, y] : shape.points) points += fmt::format("{},{} ", x * 16, y * 16);
  add(class_name, "",
      fmt::format(R"({}<{} points="{}"/>)", to_xml(properties),
                  shape.closed ? "polygon" : "polyline", points));
  return *this;
}

Sketch& Sketch::map_properties(std::string_view properties) {
  properties_ = to_xml(properties);
  return *this;
}

std::string Sketch::tmx() const {
  Sketch all = *this;
  std::string cells;
  for (int y = 0; y < std::ssize(rows_); ++y) {
    for (int x = 0; x < std::ssize(rows_[y]); ++x) {
      const char letter = rows_[y][x];
      cells += fmt::format("{},", tile_letters.find(letter) + 1);  // npos becomes 0, which is empty
      if (letter == 'P') all.box("spawn", cell_box(x, y));
      if (letter == 'G') all.box("goal", cell_box(x, y));
      if (letter == 'C') all.box("checkpoint", cell_box(x, y));
    }
  }
  return fmt::format(R"(<map width="{}" height="{}" tilewidth="16" tileheight="16">{}{}
<layer name="ground"><data encoding="csv">{}</data></layer>
<objectgroup name="things">{}</objectgroup></map>)",
                     rows_[0].size(), rows_.size(), properties_, tileset, cells, all.objects_);
}

std::shared_ptr<const Stage> Sketch::stage() const {
  return load_stage(Scratch().write("sketch.tmx", tmx()));
}
