// The level select: a page for each region, over a view of the level under the cursor.
#include "app/screens/screens.hpp"
#include "view/hud.hpp"

namespace {

struct Listing {
  Path file;
  std::shared_ptr<const Stage> stage;  // null if the level is broken
};

std::vector<Campaign::Region> level_pages(const Campaign& campaign) {
  std::vector<Campaign::Region> pages = campaign.regions;
  if (!campaign.extras.empty()) pages.push_back({"Extras", campaign.extras});
  return pages;
}

Row level_row(App& app, const Listing& listing) {
  const auto& [file, stage] = listing;
  Row row{.label = stage ? title_of(stage->level) : to_text(file.stem()), .icon = "lock"};
  if (stage) row.visit = [&app, listing] { app.show_level(listing.stage); };
  if (!app.records().is_open(app.campaign(), file)) {
    row.help = "Finish the level before it first.";
    return row;
  }
  row.choose = plays(app, file);
  row.icon = "paw";
  if (const Record* best = app.records().find(app.campaign(), file)) {
    const int coins = stage ? stage->count_in_all_rooms("coin") : 0;
    row.stats = stats_of(*best, coins);
    if (best->coins >= coins) row.icon = "star";
    row.help = best->marks.footnote();
  }
  return row;
}

// The title, with its cursor on the row that leads here.
Menu title_at_levels(App& app) {
  Menu menu = title_screen(app);
  const auto row = std::ranges::find(menu.rows, "Levels", &Row::label);
  if (row != menu.rows.end()) menu.first_row = static_cast<int>(row - menu.rows.begin());
  return menu;
}

// Loads the levels of one page, and shows it. `number` wraps round at both ends.
void show_level_page(App& app, int number, int first_row) {
  const auto pages = level_pages(app.campaign());
  const auto count = static_cast<int>(pages.size());
  number = (number + count) % count;
  const Campaign::Region& region = pages[number];
  std::vector<Listing> listings;
  listings.reserve(region.levels.size());
  for (const Path& file : region.levels) listings.push_back({file, try_loading(file)});
  if (const auto& stage = listings[first_row].stage) app.show_level(stage);

  app.screens().show([=, name = region.name](App& owner) {
    Menu menu{.title = name.empty() ? "Levels" : name,
              .first_row = first_row,
              .back = goes_to(owner, title_at_levels),
              .place = {0.5F, 0.04F},
              .width = 290,
              .columns = {58, 38, 42},
              .dim = 0,
              .tune = "title"};
    if (count > 1) menu.turn = [=, &owner](int step) { show_level_page(owner, number + step, 0); };
    for (const Listing& listing : listings) menu.rows.push_back(level_row(owner, listing));
    return menu;
  });
}

}  // namespace

void show_levels(App& app, const Path& level) {
  const auto pages = level_pages(app.campaign());
  const auto listed = app.campaign().find(level);
  for (int number = 0; number < std::ssize(pages); ++number) {
    const std::vector<Path>& levels = pages[number].levels;
    const auto at = std::ranges::find(levels, listed);
    if (at != levels.end())
      return show_level_page(app, number, static_cast<int>(at - levels.begin()));
  }
  show_level_page(app, 0, 0);
}
