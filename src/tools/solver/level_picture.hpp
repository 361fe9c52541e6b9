// The background of the tools' pictures: a whole level, dimmed, with its rooms one under another.
#pragma once

#include <functional>

#include "engine/graphics/font.hpp"
#include "engine/graphics/pixels.hpp"
#include "game/stage.hpp"

// Saves such a picture as a PNG. It calls `draw_marks` to draw on each room.
void save_level_picture(
    const std::shared_ptr<const Stage>& stage, const Tuning& tuning, const Path& assets,
    const Path& file, const std::function<void(int room, const Canvas&, const Font&)>& draw_marks);
