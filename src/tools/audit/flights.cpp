#include "tools/audit/flights.hpp"

namespace {

// Returns a jump that is held for `ticks` and then let go.
Inputs hop(Input run, Ticks ticks) {
  Inputs inputs(std::max(ticks, 1), with(run, Action::jump));
  inputs.push_back(run);
  return inputs;
}

// Adds a jump in the air, which is held from then on.
Inputs then_jump(Inputs inputs) {
  inputs.push_back(with(inputs.back(), Action::jump));
  return inputs;
}

// Holds the last input until `tick`, and then dashes with `way` held.
Inputs then_dash(Inputs inputs, Ticks tick, Input way) {
  const Input last = inputs.back();
  inputs.resize(std::max<std::size_t>(tick, inputs.size() + 1), last);
  inputs.push_back(with(way, Action::dash));
  inputs.push_back(without(last, Action::jump));
  return inputs;
}

// Returns the inputs with all from `tick` on made later by `delay`, which may be negative.
Inputs delayed(Inputs inputs, Ticks tick, Ticks delay) {
  // The tick before is left as it is, since that is where a button is let go for the next press.
  const Ticks at = std::max(tick - 1, 1);
  if (at > std::ssize(inputs)) return inputs;
  const Input held = inputs[at - 1];
  if (delay > 0) inputs.insert(inputs.begin() + at, delay, held);
  Ticks first = at;  // Only a part of one hold is cut, so that no press is lost.
  while (first > std::max(at + delay, 1) && inputs[first - 2] == held) --first;
  inputs.erase(inputs.begin() + first, inputs.begin() + at);
  return inputs;
}

void add_flights(std::vector<Flight>& flights, FlightKind kind, const Heading& heading) {
  std::ranges::copy(flights_of(kind, heading), std::back_inserter(flights));
}

}  // namespace

Heading heading_for(const World& world, float side, FootholdId target) {
  return {running(world, side), target, to_ticks(world.tuning().jump_time_to_apex)};
}

std::vector<Flight> flights_of(FlightKind kind, const Heading& heading) {
  const auto [run, target, apex] = heading;
  const Inputs full{with(run, Action::jump)};
  const Inputs upright{with({}, Action::jump)};
  const Input up = with({}, Action::up);
  const Input slanting = with(run, Action::up);
  const auto dashing = [&, to = target](const Inputs& before, Ticks tick, Input way) {
    Inputs inputs = then_dash(before, tick, way);
    const auto steers_from = static_cast<Ticks>(inputs.size());
    return Flight{std::move(inputs), to, steers_from};
  };
  switch (kind) {
    case FlightKind::one_jump: return {{full}, {full, target}};
    case FlightKind::one_odd_jump:  // low ones, and those that go round an overhang
      return {{hop(run, apex / 8), target},
              {hop(run, apex / 3), target},
              {upright, target, apex * 2 / 3},
              {full, target, apex / 2}};
    case FlightKind::air_jump:
      return {{then_jump(hop(run, apex)), target},
              {then_jump(hop(run, apex * 7 / 4)), target},
              {then_jump(hop({}, apex)), target, apex * 5 / 4}};
    case FlightKind::wall_kicks:
      return {{full, target, 0, Flight::Kicks::from_wall_to_wall},
              {full, target, 0, Flight::Kicks::with_air_jumps},
              {full, target, 0, Flight::Kicks::up_one_wall}};
    case FlightKind::dash:
      return {dashing(full, apex * 5 / 4, run), dashing(full, apex * 5 / 4, slanting),
              dashing(full, apex, up)};
    case FlightKind::air_jump_and_dash:
      return {dashing(then_jump(hop(run, apex * 3 / 2)), apex * 11 / 4, slanting),
              dashing(then_jump(hop(run, apex * 3 / 2)), apex * 11 / 4, run),
              dashing(then_jump(hop(run, apex)), apex * 2, up)};
  }
  return {};
}

std::vector<Flight> flights_like(const Trial& trial, Ticks step, const Heading& heading) {
  std::vector<Ticks> presses = presses_of(trial.inputs, Action::jump);
  std::ranges::copy(presses_of(trial.inputs, Action::dash), std::back_inserter(presses));
  std::erase(presses, 0);
  std::ranges::sort(presses);
  const Ticks last_press = presses.empty() ? 0 : presses.back() + 1;

  // The rest of the inputs move with the press, stay where they were, or give way to steering.
  const Flight steering{.inputs = trial.inputs,
                        .target = heading.target,
                        .steers_from = last_press,
                        .descent = long_descent_of(trial.path)};
  std::vector<Flight> flights{{trial.inputs}, steering};
  const Flight staying{delayed(trial.inputs, 2 + std::max(step, 0), -step)};
  if (!presses.empty() || !trial.inputs.back().holds(Action::jump)) flights.push_back(staying);
  flights.push_back({{with(heading.run, Action::jump)}, heading.target});
  if (presses.empty()) {
    flights.push_back({{with(heading.run, Action::jump)}});
    add_flights(flights, FlightKind::one_odd_jump, heading);
    for (const Ticks held : {1, 5, 11}) flights.push_back({hop(heading.run, held)});
    return flights;
  }
  if (std::ranges::count(trial.take_offs, JumpSource::Kind::wall, &TakeOff::source) > 0) {
    add_flights(flights, FlightKind::wall_kicks, heading);
    // The same as far as the next jump or two, and then a plain climb.
    for (std::size_t next = 1; next < std::min<std::size_t>(trial.take_offs.size(), 4); ++next) {
      const TakeOff& take_off = trial.take_offs[next];
      Inputs inputs(trial.inputs.begin(), trial.inputs.begin() + take_off.press);
      inputs.push_back(
          with(with({}, take_off.side < 0 ? Action::left : Action::right), Action::jump));
      flights.push_back({inputs, heading.target, take_off.press, Flight::Kicks::with_air_jumps});
    }
  }
  for (const Ticks delay : {4, -4, 9, -9}) {
    flights.push_back(steering);
    flights.back().inputs = delayed(trial.inputs, presses.front(), delay);
    flights.back().steers_from += delay;
  }
  return flights;
}

Inputs tweaked(Inputs inputs, Ticks before, std::uint64_t seed) {
  const auto random_below = [&](int count) {
    seed = scrambled(seed + 1);
    return static_cast<Ticks>(seed % count);
  };
  before = std::clamp(before, 2, static_cast<Ticks>(inputs.size()) + 1);
  const Ticks from = std::max(before - 1 - random_below(50), 1);
  if (random_below(3) == 0) {
    const Input side =
        std::array{with({}, Action::left), Input{}, with({}, Action::right)}[random_below(3)];
    const Ticks end = std::min(from + 2 + random_below(8), static_cast<Ticks>(inputs.size()));
    for (Ticks tick = from; tick < end; ++tick) {
      inputs[tick] = without(without(inputs[tick], Action::left), Action::right);
      inputs[tick].bits |= side.bits;
    }
    return inputs;
  }
  const Ticks delay = std::array{-6, -3, -1, 1, 3, 6}[random_below(6)];
  return delayed(std::move(inputs), from, delay);
}

Inputs without_press(Inputs inputs, Ticks press, Action action) {
  for (Ticks tick = press; tick < std::ssize(inputs) && inputs[tick].holds(action); ++tick)
    inputs[tick] = without(inputs[tick], action);
  return inputs;
}
