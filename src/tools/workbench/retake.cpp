#include "tools/workbench/retake.hpp"

#include "game/replay/session.hpp"
#include "view/scene.hpp"

namespace {

RunStart progress_of(const World& world) {
  RunStart run = world.continue_point();
  run.saved = without_zeros(world.progress().saved);
  run.seed = world.state().seed;
  if (world.state().visit.room == 0 && run.spawn.empty()) run.room.clear();
  return run;
}

// Starts a Session on the new version, in the state that `first` has on the old one.
Session start_like(const World& first, const std::shared_ptr<const Stage>& stage, RunStart run) {
  const bool is_later = first.tick() > 0;
  if (is_later) run.clock = first.clock() - 1;
  Session session(stage, {}, {.overrides = all_values(first.tuning()), .start = std::move(run)});
  session.logs = false;
  if (is_later) {
    // One tick takes the checkpoint again, and stops a held button from counting as a new press.
    if (first.progress().checkpoint != 0) session.place(first.respawn_point());
    session.step(first.state().input);
  }
  if (is_later || session.world().start().feet != first.start().feet)
    session.place(first.start().feet);
  return session;
}

// If an attempt began on that tick of the take, this begins the same one. Returns false if it was
// in another room.
bool keep_in_step(Session& session, const Take& take, Ticks tick) {
  const World::Start& old = take.past.start_for(tick);
  if (old.state.tick != tick) return true;
  const World& world = session.world();
  if (take.paused.first_stage().room(old.state.visit.room).name != world.stage().name) return false;
  if (world.start().state.tick != world.tick() || world.start().feet != old.feet)
    session.place(old.feet);
  return true;
}

Retake play_take(Session session, const Take& take, Vec2 area) {
  const World& world = session.world();
  Retake retake{Past(session.stage()), Timeline(world), {}, take.from - world.tick()};
  retake.past.record_tick(world);
  Camera camera;
  bool goes_on = true;
  Ticks tick = 0;
  for (const Script::Line& line : take.recording.lines) {
    if (const auto* set = std::get_if<Override>(&line); set != nullptr && tick >= take.from) {
      TuningSources sources = session.sources();
      sources.live[set->first] = set->second;
      session.retune(std::move(sources));
    }
    const auto* hold = std::get_if<Script::Hold>(&line);
    for (Ticks left = hold != nullptr ? hold->ticks : 0; left > 0 && goes_on; --left) {
      ++tick;
      if (tick <= take.from) continue;
      session.step(hold->input);
      camera.update(world, camera_view_size(world, area));
      retake.played.record_tick(world);
      retake.played.record_camera(camera);
      retake.past.record_tick(world);
      if (tick <= take.paused.tick()) retake.progress_at_pause = progress_of(world);
      goes_on = !world.finished() && keep_in_step(session, take, tick);
      retake.past.record_tick(world);
    }
    if (!goes_on) break;
  }
  retake.recording = session.recording();
  retake.finished = world.finished();
  return retake;
}

bool has_object_named(const Stage& level, const std::string& name) {
  for (int index = 0; index < level.room_count(); ++index) {
    const Stage& room = level.room(index);
    for (const Object* object : room.objects) {
      if (object != nullptr && room.collected_name(*object) == name) return true;
    }
  }
  return false;
}

// Adds to `start` what the player `had` collected but has not `got` this time, because it or the
// path has moved. Returns false if there is no such thing.
bool add_missed(RunStart& start, const RunStart& had, const RunStart& got, const Stage& level) {
  int missed = 0;
  for (const std::string& name : had.collected) {
    if (got.collected.contains(name) || !has_object_named(level, name)) continue;
    start.collected.insert(name);
    ++missed;
  }
  if (missed == 0) return false;
  start.coins += std::clamp(had.coins - got.coins, 0, missed);
  start.powers.air_jumps += std::max(had.powers.air_jumps - got.powers.air_jumps, 0);
  start.powers.dash = start.powers.dash || (had.powers.dash && !got.powers.dash);
  for (const auto& [name, count] : had.counters) {
    const int now = got.counters.contains(name) ? got.counters.at(name) : 0;
    if (count > now) start.counters[name] += count - now;
  }
  for (const auto& [name, value] : had.saved) {
    if (!got.saved.contains(name)) start.saved[name] = value;
  }
  return true;
}

}  // namespace

Retake retake_on(const std::shared_ptr<const Stage>& stage, const Take& take, Vec2 area) {
  const std::unique_ptr<World> first = take.past.world_at(take.from, take.recording, Replay::exact);
  RunStart start = progress_of(*first);
  Retake retake = play_take(start_like(*first, stage, start), take, area);
  const bool has_missed =
      take.paused.tick() > take.from &&
      add_missed(start, progress_of(take.paused), retake.progress_at_pause, *stage);
  return has_missed ? play_take(start_like(*first, stage, start), take, area) : retake;
}
