// Draws lost presses over the level. While paused, it also draws the trail and the recorded path.
#include "tools/workbench/panels/panels.hpp"

namespace {

// Returns the player's positions from the tick `from` to the end of that attempt.
std::vector<Vec2> path_from(const Timeline& timeline, Ticks from) {
  std::vector<Vec2> path;
  for (Ticks tick = from; tick <= from + Rewinder::longest_trail; ++tick) {
    const TickNote* note = timeline.at(tick);
    if (note == nullptr || note->attempt != timeline.at(from)->attempt) break;
    // Skip the first points, so that the line does not cover the player.
    if (!path.empty() || length(note->middle - timeline.at(from)->middle) > 0.7F)
      path.push_back(note->middle);
  }
  return path;
}

void draw_lost_presses(const LevelPen& pen, const Timeline& timeline, Ticks from, Ticks to) {
  constexpr int max_labels = 3;
  int labels = 0;
  for (const Press& press : timeline.presses() | std::views::reverse) {
    if (press.fate != Press::Fate::lost || press.tick < from || press.tick > to) continue;
    pen.cross(pen.at(press.place), colors::alarm);
    ++labels;
    if (labels <= max_labels) pen.tag(press.why_lost(), press.place, colors::alarm);
  }
}

void draw_trail(const LevelPen& pen, const Timeline& trail, Ticks now) {
  pen.path(path_from(trail, now), colors::hero, 3);
  for (const TickNote& note : trail.notes()) {
    const TickNote* before = trail.at(note.tick - 1);
    if (!note.jump || before == nullptr) continue;
    pen.dot(pen.at(before->middle), 4, color_of(note.jump->timing));
    if (note.jump->timing == JumpTiming::immediate) continue;
    pen.tag(std::string(name_of(note.jump->timing)), before->middle, color_of(note.jump->timing));
  }
  draw_lost_presses(pen, trail, now, INT_MAX);
  const TickNote& end = trail.notes().back();
  if (length(end.middle - trail.notes().front().middle) < 0.7F) return;
  pen.dot(pen.at(end.middle), 5, end.dead ? colors::alarm : colors::hero);
}

void draw_dots(const LevelPen& pen, const std::vector<Vec2>& path) {
  std::optional<Vec2> last;
  for (const Vec2 point : path) {
    if (!pen.sees(point) || (last && length(pen.at(point) - *last) < em() * 0.7F)) continue;
    if (!pen.taken.empty() && pen.taken[0].overlaps(pen.at(Box{point, point})))
      continue;  // That is the player.
    last = pen.at(point);
    pen.dot(*last, 1.5F, colors::cream);
  }
}

// Returns the part of a path that is in the same attempt as `now`, between two ticks.
std::vector<Vec2> part_of_path(const auto& notes, Ticks now, Ticks from, Ticks to) {
  std::vector<Vec2> path;
  const auto here = std::ranges::find(notes, now, &TickNote::tick);
  if (here == notes.end()) return path;
  for (const TickNote& note : notes) {
    const bool is_in_range = note.tick >= from && note.tick <= to;
    if (note.attempt == here->attempt && is_in_range) path.push_back(note.middle);
  }
  return path;
}

// The dots are the path that was really taken. After the level has been edited they are the path on
// the old version, and the way up to this tick is drawn too, since that may have changed.
void draw_earlier_path(const LevelPen& pen, const Rewinder& rewinder) {
  const Ticks now = rewinder.now();
  if (rewinder.old_path().empty()) return draw_dots(pen, path_from(rewinder.played(), now));
  const Ticks from = now - 3 * ticks_per_second;
  pen.path(part_of_path(rewinder.played().notes(), now, from, now), colors::hero, 1);
  draw_dots(pen, part_of_path(rewinder.old_path(), now, from, now + Rewinder::longest_trail));
}

// Returns how far apart two boxes are, along each axis.
Vec2 gap_between(const Box& a, const Box& b) {
  return {std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0F}),
          std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0F})};
}

// Labels a finding's place. For something to reach, it measures how near the trail comes.
void mark_finding(const Workbench& workbench, const LevelPen& pen) {
  const Vec2 place = *workbench.stuck_at;
  const Timeline* trail = workbench.rewinder.trail();
  if (!workbench.stuck_words.empty()) pen.tag(workbench.stuck_words, place, colors::gold);
  if (!workbench.stuck_words.empty() || trail == nullptr) return;

  Box target{place, place};
  for (const auto& entity : workbench.world().stage().entities) {
    if (entity->box.center() == place) target = entity->box;
  }
  const Vec2 half = workbench.world().player().size / 2;
  const auto gap = [&](const TickNote& note) {
    return length(gap_between({note.middle - half, note.middle + half}, target));
  };
  const TickNote& nearest = *std::ranges::min_element(trail->notes(), {}, gap);
  const bool reaches = gap(nearest) == 0;
  const Color color = reaches ? colors::leaf : colors::alarm;
  pen.frame(pen.at(target), color);
  pen.frame(pen.at(Box{nearest.middle - half, nearest.middle + half}), color);
  const std::string words = reaches ? "reached" : fmt::format("{:.2f} tiles short", gap(nearest));
  pen.tag(words, pen.sees(place) ? target.center() - Vec2{0, 0.5F} : nearest.middle, color);
}

}  // namespace

void mark_paths(Workbench& workbench, const LevelPen& pen) {
  const Rewinder& rewinder = workbench.rewinder;
  const Ticks now = rewinder.now();
  if (workbench.stuck_at && workbench.stuck_room == workbench.world().state().visit.room)
    mark_finding(workbench, pen);
  if (const Timeline* trail = rewinder.trail()) {
    draw_earlier_path(pen, rewinder);
    draw_trail(pen, *trail, now);
  }
  const Ticks entered_room = workbench.world().state().visit.since;
  draw_lost_presses(pen, rewinder.played(), std::max(now - 5 * ticks_per_second, entered_room),
                    now);
}
