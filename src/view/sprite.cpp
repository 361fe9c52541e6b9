#include "view/sprite.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace {

using Json = nlohmann::ordered_json;  // a sheet exported as a hash keeps its frames in order

PixelRect read_rect(const Json& json) {
  return {json.at("x"), json.at("y"), json.at("w"), json.at("h")};
}

Sprite::Frame read_frame(const Json& json) {
  const PixelRect source = read_rect(json.at("frame"));
  const Json whole = json.value("sourceSize", json.at("frame"));
  const Json trimmed = json.value("spriteSourceSize", Json::object());
  const Vec2 feet{std::floor(whole.at("w").get<float>() / 2), whole.at("h").get<float>()};
  return {source, Vec2{trimmed.value("x", 0.0F), trimmed.value("y", 0.0F)} - feet,
          std::clamp(json.value("duration", 100), 1, 65'535)};
}

Sprite::Animation read_tag(const Json& tag, const std::vector<Sprite::Frame>& frames) {
  const int from = tag.at("from");
  const int to = tag.at("to");
  if (from < 0 || to < from || to >= std::ssize(frames)) {
    fail("the tag {} needs frames {} to {}, of {}", tag.at("name").dump(), from, to, frames.size());
  }
  Sprite::Animation animation{{frames.begin() + from, frames.begin() + to + 1},
                              !tag.contains("repeat")};
  const std::string direction = tag.value("direction", "forward");
  if (direction.ends_with("reverse")) std::ranges::reverse(animation.frames);
  for (int i = to - from - 1; direction.starts_with("pingpong") && i > 0; --i) {
    animation.frames.push_back(animation.frames[i]);
  }
  return animation;
}

Sprite from_json(const Json& json) {
  std::vector<Sprite::Frame> frames;
  for (const Json& frame : json.at("frames")) frames.push_back(read_frame(frame));
  if (frames.empty()) fail("it has no frames");
  Sprite sprite;
  const Json meta = json.value("meta", Json::object());
  for (const Json& tag : meta.value("frameTags", Json::array())) {
    sprite.animations[lower_case(tag.at("name").get<std::string>())] = read_tag(tag, frames);
  }
  if (!sprite.animations.empty()) frames.resize(1);
  sprite.animations.try_emplace("idle", Sprite::Animation{frames});
  for (const Json& slice : meta.value("slices", Json::array())) {
    if (slice.at("name") == "body") sprite.body = read_rect(slice.at("keys").at(0).at("bounds"));
  }
  return sprite;
}

}  // namespace

const Sprite::Frame& Sprite::frame(std::string_view animation, Ticks time) const {
  const auto named = animations.find(animation);
  const auto& [frames, loops] =
      (named == animations.end() ? animations.find("idle") : named)->second;
  std::int64_t length = 0;
  for (const Frame& frame : frames) length += frame.milliseconds;
  std::int64_t at = std::int64_t{time} * 1000 / ticks_per_second;
  if (loops) at %= length;
  for (const Frame& frame : frames) {
    at -= frame.milliseconds;
    if (at < 0) return frame;
  }
  return frames.back();
}

Sprite read_sprite(const Path& json_file) {
  const std::string text = read_file(json_file);
  return within(to_text(json_file), [&] {
    try {
      return from_json(Json::parse(text));
    } catch (const Json::exception& error) {
      fail("this is not JSON as Aseprite exports it: {}", error.what());
    }
  });
}

Sprite still_sprite(int width, int height) {
  const Vec2 feet{std::floor(static_cast<float>(width) / 2), static_cast<float>(height)};
  return {.animations = {{"idle", {{{{0, 0, width, height}, -feet}}}}}};
}
