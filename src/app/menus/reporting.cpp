// The part of App that reports notices and warnings, both in the window and on the terminal.
#include "app/app.hpp"
#include "player/check_moves.hpp"

void App::show_notice(const std::string& notice) {
  fmt::print(stderr, "notice: {}\n", notice);
  notices_.add(notice);
}

void App::show_warning(const std::string& warning) {
  warn({warning});
  if (warning != problem()) notices_.add(warning);  // The problem is on screen already.
}

std::string App::problem() const {
  if (!sitting_.problem().empty()) return sitting_.problem();
  return editor_.problem().empty() ? reloader_.problem() : editor_.problem();
}

// Returns the warnings from loading the level, and those about tuning that its map properties set.
Warnings App::level_warnings() const {
  TuningSources without_level = session_.sources();
  without_level.level = {};
  const Warnings in_any_level = check_moves(without_level.in_force());
  const Stage& stage = *session_.stage();
  Warnings warnings = stage.warnings;
  for (const std::string& warning : check_moves(session_.world().tuning())) {
    if (std::ranges::count(in_any_level, warning) == 0)
      warnings.push_back(to_text(stage.level.file) + ": " + warning);
  }
  return warnings;
}

// A designer who started the game from Tiled has no terminal, so these go in the window as well.
void App::report_level_warnings() {
  const Warnings warnings = level_warnings();
  warn(warnings);
  notices_.set_warnings(warnings, session_.stage()->level.file);
}

// Images and sounds load when they are first used, so any frame can find a missing or broken one.
void App::report_asset_warnings() {
  Warnings& art_warnings = scene_.art().warnings;
  const bool has_font = scene_.font().line_height() > 0;
  warn(art_warnings);
  if (has_font) notices_.add_warnings(art_warnings);
  art_warnings.clear();
  if (!audio_) return;
  warn(audio_->warnings);
  if (screens_.empty()) notices_.add_warnings(audio_->warnings);  // Menus may well be silent.
  audio_->warnings.clear();
}
