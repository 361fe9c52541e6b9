#include "tools/review/playthrough.hpp"

#include <limits>

std::vector<Press> Playthrough::lost_presses() const {
  std::vector<Press> lost = presses;
  std::erase_if(lost, [](const Press& press) { return press.fate != Press::Fate::lost; });
  return lost;
}

Replayer::Replayer(std::shared_ptr<const Stage> stage, const Recording& recording,
                   const TuningSources& sources)
    : session_(std::move(stage), sources, recording.script),
      presses_(session_.world()),
      run_{recording.name} {
  session_.logs = false;
  note_tick();
}

bool Replayer::advance(Ticks most) {
  const auto has_more = [&] { return !run_.finished && session_.advance_script(); };
  for (Ticks played = 0; played < most && has_more(); ++played) {
    session_.step();
    presses_.record_tick(session_.world(), true);
    note_tick();
  }
  return has_more();
}

void Replayer::note_tick() {
  constexpr Tiles least_step = 0.125F;  // so that standing still adds nothing to the path
  constexpr Tiles teleport = 3;         // Nothing moves this far in a tick.
  const World& world = session_.world();
  run_.finished = world.finished();
  run_.clock = world.clock();
  run_.end = {world.tick(), world.state().visit.room, world.player().feet};
  for (const Event& event : world.events()) {
    const auto* cause = std::get_if<Cause>(&event.detail);
    if (cause != nullptr && event.type == "death") run_.deaths.push_back({run_.end, *cause});
  }

  const Vec2 center = world.player().box().center();
  const Tiles step = run_.path.empty() ? 0 : length(center - run_.path.back().points.back());
  if (world.state().attempt != attempt_ || step > teleport) {
    run_.path.push_back({run_.end.room, {center}});
  } else if (step >= least_step) {
    run_.path.back().points.push_back(center);
  }
  attempt_ = world.state().attempt;
}

Playthrough Replayer::result() const {
  Playthrough run = run_;
  run.presses = presses_.all;
  return run;
}

Playthrough play_through(std::shared_ptr<const Stage> stage, const Recording& recording,
                         const TuningSources& sources) {
  Replayer replayer(std::move(stage), recording, sources);
  replayer.advance(std::numeric_limits<Ticks>::max());
  return replayer.result();
}
