#include "tools/audit/surveyed_route.hpp"

namespace {

constexpr Ticks most_route_moments = 120;
constexpr Ticks longest_buffer = ticks_per_second / 2;

bool moves_nearby(const World& world) {
  const Box around = world.player().box().grown(6);
  return std::ranges::any_of(world.state().entities, [&](const auto& entity) {
    return length(entity->moved) > 1e-3F && around.overlaps(entity->box);
  });
}

}  // namespace

Sliced<> SurveyedRoute::survey(const AuditSubject& subject, Footholds& footholds) {
  const auto length = static_cast<Ticks>(route_.size());
  const Ticks spacing = std::max(length / most_route_moments, 16);
  Runner exact(subject, runner_.effort());  // It is never restored, so it cannot drift.
  const World& world = exact.world();
  std::vector<std::optional<FootholdId>> under;
  std::vector<bool> near_movement;
  Script so_far;
  Bucket kind_before = 0;
  Ticks press = 0;
  for (Ticks tick = 0; tick < length; ++tick) {
    if (tick % spacing == 0)
      moments_[tick] = std::make_shared<Moment>(Moment{exact.snapshot(), so_far});
    std::optional<FootholdId> id = footholds.under(world);
    const Bucket kind = is_supported(world) ? footholds.kind_under(world) : 0;
    if (!id && kind != 0 && kind == kind_before) {
      id = under.back();
      footholds.extend(*id, world);
    } else if (!id && (kind != 0 || tick == 0)) {
      runner_.restore(exact.snapshot());
      const FootholdId added = co_await footholds.add(runner_);
      id = added;
    }
    kind_before = kind;
    under.push_back(id);
    near_movement.push_back(tick % 4 == 0 && moves_nearby(world));

    const Input input = route_[tick].input;
    if (input.holds(Action::jump) && !world.state().input.holds(Action::jump)) press = tick;
    so_far.add_tick(input);
    exact.step(input);
    if (const auto take_off = take_off_on_last_tick(world, press)) take_offs_[tick] = *take_off;
    co_await exact.effort().pause();
  }
  cut_into_stays(under, near_movement);
}

void SurveyedRoute::cut_into_stays(const std::vector<std::optional<FootholdId>>& under,
                                   const std::vector<bool>& near_movement) {
  const auto length = static_cast<Ticks>(under.size());
  std::map<FootholdId, Ticks> last_on;
  for (Ticks tick = 0; tick < length; ++tick) {
    if (under[tick]) last_on[*under[tick]] = tick;
  }
  for (Ticks tick = 0; tick < length; tick = stays_.back().leg_ends) {
    Stay stay{.foothold = *under[tick], .arrives = tick, .leaves = last_on[*under[tick]]};
    stay.lands_last = stay.leaves;
    while (stay.lands_last > tick && under[stay.lands_last - 1] == stay.foothold) --stay.lands_last;
    stay.leg_ends = stay.leaves + 1;
    while (stay.leg_ends < length && !under[stay.leg_ends]) ++stay.leg_ends;
    for (Ticks near = std::max(stay.leaves - 8, 0); near < stay.leg_ends; ++near)
      stay.is_near_movement = stay.is_near_movement || near_movement[near];
    stays_.push_back(stay);
  }
}

const GuideTick& SurveyedRoute::at(Ticks tick) const {
  return route_[std::min<std::size_t>(tick, route_.size() - 1)];
}

// No press may fall before `earliest`, or before a jump that the route has already made.
Approach SurveyedRoute::approach_between(Ticks earliest, Ticks end) const {
  earliest = std::max(earliest, 0);
  if (const auto after = take_offs_.lower_bound(end); after != take_offs_.begin())
    earliest = std::max(earliest, std::min(std::prev(after)->first + 2, end));
  const auto& [begins, moment] = *std::prev(moments_.upper_bound(std::max(earliest - 1, 0)));
  Approach approach{.from = moment, .earliest = earliest - begins};
  for (Ticks tick = begins; tick < end; ++tick) approach.inputs.push_back(route_[tick].input);
  return approach;
}

Approach SurveyedRoute::arrival_at(Ticks tick) const {
  return approach_between(tick - longest_buffer - 2, tick);
}

Crossing SurveyedRoute::leg_from(const Stay& stay) const {
  auto take_off = take_offs_.lower_bound(stay.leaves);
  const auto end = take_offs_.lower_bound(stay.leg_ends);
  const Ticks start = take_off != end ? std::min(take_off->second.press, stay.leaves) : stay.leaves;
  Crossing leg{approach_between(start - ticks_per_second, start)};
  leg.start = static_cast<Ticks>(leg.approach.inputs.size());
  for (Ticks tick = start; tick < stay.leg_ends; ++tick)
    leg.trial.inputs.push_back(route_[tick].input);
  for (; take_off != end; ++take_off) {
    leg.trial.take_offs.push_back(take_off->second);
    leg.trial.take_offs.back().press -= start;
  }
  return leg;
}

std::vector<Vec2> SurveyedRoute::descent_from(const Stay& stay) const {
  std::vector<Vec2> path;
  for (Ticks tick = stay.leaves; tick < stay.leg_ends; ++tick) path.push_back(at(tick).feet);
  return long_descent_of(path);
}
