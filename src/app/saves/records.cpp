#include "app/saves/records.hpp"

#include "game/rooms/level_tuning.hpp"

std::string Marks::footnote() const {
  if (!any()) return "";
  return fmt::format("* with {}{}{}", assisted ? "assists" : "", assisted && tuned ? " and " : "",
                     tuned ? "changed tuning" : "");
}

bool Record::beats(const Record& other) const {
  return std::pair(marks.any(), time) < std::pair(other.marks.any(), other.time);
}

// It checks the recording and not the final tuning, so a change that was undone still counts.
Record record_of(const Session& session, const Overrides& shipped, Marks marks) {
  const World& world = session.world();
  const LevelTuning standard(world.first_stage(), {.file = shipped});
  const auto mark_if_changed = [&](const Tunable* row, float value) {
    const bool is_control_option = row->key == "dash.double_tap";  // it makes nothing easier
    const auto has_it = [&](const Tuning& tuning) { return row->get(tuning) == value; };
    if (std::ranges::any_of(standard.rooms, has_it) || is_control_option) return;
    if (row->group == "assist") {
      marks.assisted = true;
    } else {
      marks.tuned = true;
    }
  };
  for (const auto& [row, value] : session.recording().overrides) mark_if_changed(row, value);
  for (const Script::Line& line : session.recording().lines) {
    if (const auto* set = std::get_if<Override>(&line)) mark_if_changed(set->first, set->second);
    if (std::holds_alternative<Script::Place>(line)) marks.tuned = true;
  }
  return {world.clock(), marks, world.progress().coins, world.progress().deaths};
}

void Records::add(const std::string& key, const Record& record) {
  Record& kept = best.try_emplace(key, record).first->second;
  const Record& faster = record.beats(kept) ? record : kept;
  kept = {faster.time, faster.marks, std::max(kept.coins, record.coins),
          std::min(kept.deaths, record.deaths)};
}

void Records::merge(const Records& other) {
  for (const auto& [key, record] : other.best) add(key, record);
}

const Record* Records::find(const Campaign& campaign, const Path& level) const {
  const auto found = best.find(campaign.key_of(level));
  return found == best.end() ? nullptr : &found->second;
}

// The story is unlocked up to the level after the furthest finished one. So when an update inserts
// a level, the later levels stay unlocked. Levels outside the story are always unlocked.
bool Records::is_open(const Campaign& campaign, const Path& level) const {
  const std::vector<Path> story = campaign.story();
  const auto at = std::ranges::find(story, level);
  if (at == story.begin() || at == story.end()) return true;
  const auto earlier = campaign.opens_after.find(level);
  if (earlier != campaign.opens_after.end() && find(campaign, earlier->second)) return true;
  return std::any_of(at - 1, story.end(), [&](const Path& each) { return find(campaign, each); });
}

std::optional<Path> Records::first_unfinished(const Campaign& campaign) const {
  for (const Path& level : campaign.story()) {
    if (find(campaign, level) == nullptr) return level;
  }
  return std::nullopt;
}

std::optional<Path> Records::level_to_continue(const Campaign& campaign) const {
  for (const Path& level : campaign.levels()) {
    if (campaign.key_of(level) == latest_run && left_runs.contains(latest_run)) return level;
  }
  return first_unfinished(campaign);
}
