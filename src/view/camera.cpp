#include "view/camera.hpp"

namespace {

// Both are fractions of the view's size.
constexpr float eye_level = 0.17F;    // how far the middle of the view is above the ground
constexpr float edge_margin = 0.17F;  // a jump that comes this near the top moves the camera

// Moves `center` so that the view shows nothing outside `bounds`. A smaller level is centred.
Vec2 kept_inside(const Box& bounds, Vec2 view, Vec2 center) {
  const Vec2 slack = (bounds.size() - view) / 2;
  const auto keep = [](float at, float middle, float room) {
    return room > 0 ? std::clamp(at, middle - room, middle + room) : middle;
  };
  return {keep(center.x, bounds.center().x, slack.x), keep(center.y, bounds.center().y, slack.y)};
}

// Returns the share of the way to its target that the camera covers in one tick.
float catch_up(Seconds lag) { return 1 - std::exp(-tick_time / std::max(lag, 0.001F)); }

}  // namespace

void Camera::update(const World& world, Vec2 view) {
  const Tuning& tuning = world.tuning();
  const Player& player = world.player();
  const Box& bounds = world.stage().terrain.bounds;
  const bool cut = !is_up_to_date(world);
  attempt_ = world.state().attempt;
  if (cut) {
    anchor_ = player.feet;
    look_ahead_ = 0;
    look_time_ = 0;
  }

  // Choose a target. During a long fall it is lower, to make up for the camera's lag.
  const Vec2 lag = Vec2{1, tuning.camera_vertical_lag_scale} * tuning.camera_lag;
  const bool is_below = player.feet.y > anchor_.y + tuning.camera_vertical_dead_zone;
  const bool dropping = is_below && !player.ground && !world.dead();
  const Tiles fall_lead = dropping ? player.velocity.y * lag.y : 0;
  drag_anchor(world, view);
  const Tiles lower = fall_lead + tuning.camera_vertical_offset + look_up_or_down(world);
  Vec2 target = anchor_ + Vec2{look_ahead_, lower - view.y * eye_level};
  update_rail(world, target, cut);
  target = kept_inside(bounds, view, target + rail_offset_ * ease(Easing::smooth, rail_weight_));

  // Glide towards it.
  previous_center_ = cut ? target : center_;
  center_ = previous_center_ + (target - previous_center_) * Vec2{catch_up(lag.x), catch_up(lag.y)};

  // However much it lags, keep the player on screen.
  const Vec2 slack = view * (0.5F - edge_margin / 2);
  const Box allowed{player.box().center() - slack, player.box().center() + slack};
  center_ = kept_inside(bounds, view,
                        {std::clamp(center_.x, allowed.min.x, allowed.max.x),
                         std::clamp(center_.y, allowed.min.y, allowed.max.y)});
}

// Moves the anchor just far enough to keep the player's feet in the dead zone.
void Camera::drag_anchor(const World& world, Vec2 view) {
  const Player& player = world.player();
  const Tuning& tuning = world.tuning();
  const Tiles half_width = tuning.camera_dead_zone;
  const Tiles offset = player.feet.x - anchor_.x;
  const Tiles dragged = offset - std::clamp(offset, -half_width, half_width);
  anchor_.x += dragged;

  // The look-ahead grows with the distance run, so that a small step back does not swing it round.
  const Tiles furthest = tuning.camera_look_ahead + half_width;
  look_ahead_ = std::clamp(look_ahead_ + dragged * 0.6F, -furthest, furthest);

  // In the air, the anchor stays at the last ground unless the player falls or jumps far. A ladder
  // or water counts as ground.
  const Tiles slack = tuning.camera_vertical_dead_zone;
  const Tiles room_above =
      view.y * (0.5F + eye_level - edge_margin) - tuning.camera_vertical_offset;
  const Tiles jump_slack = tuning.camera_follows_jumps ? slack : std::max(room_above, slack);
  const bool has_ground = player.ground || player.requests.footing;
  anchor_.y = std::clamp(anchor_.y, player.feet.y - slack,
                         player.feet.y + (has_ground ? slack : jump_slack));
  dead_zone_ = {anchor_ - Vec2{half_width, jump_slack}, anchor_ + Vec2{half_width, slack}};
}

// Returns how far to lower the view, for a player who has been standing and holding up or down.
Tiles Camera::look_up_or_down(const World& world) {
  const Controls& controls = world.controls();
  const bool is_looking = world.player().ground && controls.x == 0 && controls.y != 0;
  look_time_ = is_looking ? look_time_ + 1 : 0;
  if (look_time_ <= to_ticks(world.tuning().camera_look_delay)) return 0;
  return controls.y > 0 ? world.tuning().camera_look_down : -world.tuning().camera_look_up;
}

// Blends towards the first entity that wants to aim the camera, or back again if none does.
void Camera::update_rail(const World& world, Vec2 target, bool cut) {
  std::optional<Vec2> aim;
  for (const auto& entity : world.state().entities) {
    if (!aim) aim = entity->aim_camera(world.player().feet);
  }
  if (aim) rail_offset_ = *aim - target;
  const Seconds blend_time = std::max(world.tuning().camera_rail_blend_time, tick_time);
  rail_weight_ = approach(rail_weight_, aim ? 1 : 0, cut ? 1 : tick_time / blend_time);
}

Vec2 Camera::center(const World& world, Vec2 view, float blend, Vec2 shake) const {
  return kept_inside(world.stage().terrain.bounds, view,
                     previous_center_ + (center_ - previous_center_) * blend + shake);
}
