// The opening and the credits. Each plays by itself, and shows a text file one line at a time.
#include "app/screens/screens.hpp"
#include "core/easing.hpp"
#include "core/text.hpp"

namespace {

constexpr Seconds opening_time = 10;
constexpr Seconds time_per_credit = 4;

using Captions = std::vector<std::string>;

// Returns the lines of a file that are not blank. A missing file has none.
Captions read_captions(const Path& file) {
  Captions captions;
  const std::string text = file_exists(file) ? as_utf8(read_file(file)) : "";
  for (const std::string_view line : split_lines(without_byte_order_mark(text))) {
    if (!trimmed(line).empty()) captions.emplace_back(trimmed(line));
  }
  return captions;
}

// Returns the Menu::focus that shows a picture's left end at first, and its right end at last.
float pan_across(App& app, const std::string& picture, float progress) {
  const Vec2 size = app.scene().art().optional_texture(screen_file(app, picture + ".png")).size;
  const Vec2 area = app.game_area();
  const float share_in_view = area.x / area.y * size.y / std::max(size.x, 1.0F);
  const float half_view = std::min(share_in_view, 1.0F) / 2;
  const float moving = std::clamp(progress * 1.4F - 0.2F, 0.0F, 1.0F);  // It rests at each end.
  return std::lerp(half_view, 1 - half_view, ease(Easing::smooth, moving));
}

// Returns a screen that gives each caption an equal share of `duration`, and pans across `picture`
// meanwhile. It calls `finish` when the time is up, or when the player skips it.
Screen captions_screen(const Captions& captions, Seconds duration, const std::string& picture,
                       const std::function<void()>& finish) {
  const auto age = std::make_shared<Seconds>(0);  // It must outlast each frame's Menu.
  const auto update = [=](Seconds elapsed) {
    *age += elapsed;
    if (*age >= duration) finish();
  };
  return [=](App& app) {
    const float progress = std::min(*age / duration, 1.0F);
    const auto line = static_cast<std::size_t>(progress * static_cast<float>(captions.size()));
    return Menu{.text = captions.empty() ? "" : captions[std::min(line, captions.size() - 1)],
                .place = {0.5F, 1},
                .width = 180,
                .dim = 0,
                .picture = picture,
                .ambience = "dust",
                .tune = "title",
                .update = update,
                .skip = finish,
                .focus = picture.empty() ? 0.5F : pan_across(app, picture, progress)};
  };
}

}  // namespace

void show_opening(App& app) {
  if (!file_exists(screen_file(app, "opening.png"))) return;
  const auto begin_play = [&app] {
    app.screens().close_all();
    if (!app.focused()) app.screens().show(pause_screen);
  };
  const Captions captions = read_captions(screen_file(app, "opening.txt"));
  app.screens().show(captions_screen(captions, opening_time, "opening", wipes(app, begin_play)));
}

void roll_credits(App& app) {
  const Captions captions = read_captions(screen_file(app, "credits.txt"));
  if (captions.empty()) return;
  const Seconds duration = time_per_credit * static_cast<float>(captions.size());
  const Screen credits = captions_screen(captions, duration, "", closes(app));
  app.screens().open([credits](App& owner) {
    Menu menu = credits(owner);
    menu.paint = owner.screens().lowest().paint;  // Only the top screen's is drawn.
    return menu;
  });
}
