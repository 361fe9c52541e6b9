#include "tools/solver/moves.hpp"

namespace {

constexpr Input input_of(std::initializer_list<Action> actions) {
  Input input;
  for (const Action action : actions) input.hold(action);
  return input;
}

constexpr Input direction_keys = input_of({Action::left, Action::right, Action::up, Action::down});

// True if something that may answer to up, down or jump is within reach, such as a ladder.
bool is_near_an_interactive_entity(const World& world) {
  const Box around = world.player().box().grown(0.25F);
  return std::ranges::any_of(world.state().entities, [&](const auto& entity) {
    return around.overlaps(entity->box) && !is_simple_class(entity->class_name);
  });
}

// True if the game has an entity that is in every level. That may give any button a new use.
bool has_own_rules(const World& world) {
  return world.stage().entities.size() > world.stage().objects.size();
}

// Returns the actions other than jump and the directions, without a dash that can do nothing.
std::vector<Action> other_actions(const World& world) {
  const bool dash_is_free = !world.tuning().dash_enabled && has_own_rules(world);
  std::vector<Action> actions;
  for (const ActionInfo& info : all_actions) {
    if (info.action == Action::jump || direction_keys.holds(info.action)) continue;
    if (info.action != Action::dash || dash_is_free || world.controller().dashes_left() > 0)
      actions.push_back(info.action);
  }
  return actions;
}

// Returns the directions in which to aim: at the nearest entities, and between the eight directions
// that the keys already give.
std::vector<Vec2> aims_from(const World& world, bool coarsest) {
  constexpr std::size_t most_targets = 5;
  const Vec2 middle = world.player().box().center();
  std::vector<Vec2> aims;
  for (const Entity* entity : world.entities_in(world.player().box().grown(20))) {
    if (entity->class_name != "coin") aims.push_back(entity->box.center() - middle);
  }
  std::ranges::sort(aims, {}, [](Vec2 aim) { return std::pair(length(aim), aim); });
  aims.resize(std::min(aims.size(), most_targets));
  if (coarsest) return aims;
  for (const Vec2 aim : {Vec2{2, -1}, Vec2{1, -2}, Vec2{-1, -2}, Vec2{-2, -1}})
    aims.insert(aims.end(), {aim, -aim});
  return aims;
}

}  // namespace

bool is_simple_class(std::string_view class_name) {
  // Keep these in alphabetical order, for the binary search.
  static const auto classes = split_words(
      "bridge cactus camera_rail checkpoint coin crate crumble gate goal hopper passage plate "
      "platform power_up rail refill seed seesaw sign spring walker wind");
  return std::ranges::binary_search(classes, class_name);
}

Input running(const World& world, float side) {
  if (side == 0) return {};
  Input input = input_of({side < 0 ? Action::left : Action::right});
  if (world.tuning().run_sprint_scale > 1) input.hold(Action::dash);
  return input;
}

Input HeldInput::at(Ticks tick) const {
  if (!lets_go_first || tick > 0) return input;
  // With jump, the dash button is a sprint, which carries on.
  const Input sprint = input.holds(Action::jump) ? input_of({Action::dash}) : Input{};
  return {input.bits & (direction_keys.bits | sprint.bits), input.aim};
}

std::vector<HeldInput> moves_from(const World& world, const Resolution& resolution, Action toward) {
  const Action away = toward == Action::left ? Action::right : Action::left;
  const Input sides[] = {input_of({toward}), {}, input_of({away})};
  std::vector<Input> runs(std::begin(sides), std::end(sides));
  if (world.tuning().run_sprint_scale != 1) {
    runs.insert(runs.begin(), input_of({toward, Action::dash}));
    runs.push_back(input_of({away, Action::dash}));
  }
  const Input before = world.state().input;
  const bool coarsest = resolution.notice == 0;
  std::vector<HeldInput> moves;
  // With `press_again`, a button that is held already is first released, to make a new press.
  const auto add = [&](Input side, Input buttons, bool press_again) {
    const bool held = (before.bits & buttons.bits & ~direction_keys.bits) != 0;
    moves.push_back(
        {{side.bits | buttons.bits, buttons.aim}, resolution.hold, press_again && held});
  };

  // Leave out a button that can do nothing now, since that move would only repeat another.
  const Player& player = world.player();
  const Input jump = input_of({Action::jump});
  const bool near_an_entity = is_near_an_interactive_entity(world);
  const bool can_jump = near_an_entity || can_take_off(world) ||
                        player.jump.air_jumps_left(world.controller().jump_rules()) > 0;
  for (const Input side : runs) {
    if (before.holds(Action::jump) && player.hanging) add(side, jump, false);
    add(side, {}, false);
    if (can_jump) add(side, jump, true);
  }
  if (player.ground && player.ground->surface.one_way) add(input_of({Action::down}), jump, true);

  // Try every other action, including any that a fork adds, in each direction.
  const std::vector<Action> actions = other_actions(world);
  for (const Action action : actions) {
    for (const Input aim : {Input{}, input_of({Action::up}), input_of({Action::down})}) {
      if (coarsest && aim.holds(Action::down)) continue;
      for (const Input side : sides) add({side.bits | aim.bits}, input_of({action}), true);
    }
    const bool may_last = action != Action::dash || has_own_rules(world);
    if (before.holds(action) && may_last) add({}, before, false);
  }
  if (!coarsest || near_an_entity) {
    for (const Action aim : {Action::up, Action::down}) add({}, input_of({aim}), false);
  }
  if (has_own_rules(world)) add(sides[0], input_of({Action::up}), false);

  // These come last, because a game shows that it uses the aim only partway through the search.
  if (world.uses_aim()) {
    for (const Vec2 aim : aims_from(world, coarsest)) {
      for (const Action action : actions) add({}, {input_of({action}).bits, aim}, true);
    }
  }
  constexpr std::size_t most_moves = 250;  // The search counts them in a byte.
  if (moves.size() > most_moves) moves.resize(most_moves);
  return moves;
}
