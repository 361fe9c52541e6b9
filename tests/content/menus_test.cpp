// The game's own menus, with its own font and level titles, on a phone.
#include "app/saves/save_format.hpp"
#include "app/screens/screens.hpp"
#include "engine/platform/folders.hpp"
#include "support/play.hpp"

namespace {

void check_fits(App& app, const Page& whole) {
  const Page page = whole.readable();
  const Menu menu = app.screens().top();
  const MenuLayout layout = app.screens().layout(whole, app.devices().labels());
  CAPTURE(menu.title);
  CHECK(page.points_per_dot() >= 2);
  CHECK(layout.panel.min.x >= 2);
  CHECK(layout.panel.min.y >= 2);
  CHECK(layout.panel.max.x <= page.size().x - 2);
  CHECK(layout.panel.max.y <= (layout.strip ? layout.strip->min.y : page.size().y - 2));
  CHECK(layout.facts_width <= layout.panel.size().x);
  CHECK(layout.row_height * page.points_per_dot() >= 44);
  if (menu.back) CHECK(layout.strip.value().size().y * page.points_per_dot() >= 44);
  for (const RowLayout& place : layout.rows) {
    const Row& row = menu.rows[place.index];
    CAPTURE(row.label);
    CHECK(page.width({row.icon, row.label}) <= place.label_room);
    CHECK(place.right.min.x >= place.box.min.x);
  }
}

// Checks the top screen with its cursor on each row in turn, and the screens that those rows open.
void check_rows(App& app, const Page& page, bool go_deeper) {
  const Menu menu = app.screens().top();
  for (const Row& row : menu.rows) {
    app.screens().handle_pointer(
        {.kind = PointerEvent::Kind::press, .at = {-9, -9}, .finger = true}, page, app.devices());
    app.screens().advance(1, app.devices());
    check_fits(app, page);
    if (go_deeper && row.choose && !row.adjust) {
      row.choose();
      if (app.screens().top().title != menu.title) {
        check_rows(app, page, true);
        app.screens().close();
      }
    }
    app.screens().press(Button::key(SDL_SCANCODE_DOWN), app.devices());
  }
}

}  // namespace

TEST_CASE("on a phone, no menu's text is cut off or small, and each row is a thumb high") {
  const Scratch user;
  const Campaign campaign = read_campaign(assets_folder() / "levels.toml");
  Records records;
  for (const Path& level : campaign.levels())
    records.add(campaign.key_of(level), {9999, {true}, 1, 12});
  user.write("progress.json", records_text(records));
  App app(Session(load_stage(campaign.story()[0]), {}), {.display = Window::Display::none,
                                                         .assets = assets_folder(),
                                                         .campaign = campaign,
                                                         .user_folder = user / "",
                                                         .offers_download = true});
  app.tick();  // so that there is a recording to download
  for (const auto& [size, density] : {std::pair{Vec2{390, 720}, 1.0F},
                                      {{640, 360}, 1.0F},
                                      {{390, 720}, 3.0F},
                                      {{640, 360}, 2.0F}}) {
    CAPTURE(size.x);
    const Page page(app.scene().art(), app.scene().font(), size * density, density);
    app.screens().show(options_screen);
    check_rows(app, page, true);
    for (const Screen& screen :
         {Screen(title_screen), Screen(pause_screen), results_screen({}), ending_screen(app)}) {
      app.screens().show(screen);
      check_rows(app, page, false);
    }
  }
  for (const Campaign::Region& region : campaign.regions) {
    show_levels(app, region.levels[0]);
    for (const Vec2 size : {Vec2{390, 720}, {640, 360}}) {
      check_rows(app, Page(app.scene().art(), app.scene().font(), size), false);
    }
  }
}
