// What the pictures of `solve` and `audit` share: the level behind them, and lines made of dots.
#pragma once

#include <functional>

#include "engine/graphics/font.hpp"
#include "engine/graphics/pixels.hpp"
#include "game/stage.hpp"

// Saves a PNG of a whole level, dimmed, with its rooms one under another. It calls `draw_marks` to
// draw on each room.
void save_level_picture(
    const std::shared_ptr<const Stage>& stage, const Tuning& tuning, const Path& assets,
    const Path& file, const std::function<void(int room, const Canvas&, const Font&)>& draw_marks);

// These return points that are close enough together to be drawn as a solid line, or as a ring.
std::vector<Vec2> points_along(Vec2 from, Vec2 move);
std::vector<Vec2> points_round(Vec2 middle, Tiles radius);

// Draws a square dot at each point, with a dark outline. `radius` is in pixels of the art.
void draw_outlined_dots(const Canvas& canvas, const std::vector<Vec2>& points, float radius,
                        Color color);
