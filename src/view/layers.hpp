// A map's layers, drawn as Tiled draws them.
#pragma once

#include "view/canvas.hpp"

// With no `viewer` there is no parallax, and every layer lies where it was drawn.
void draw_layer(const Canvas& canvas, Art& art, const Level& level, const Layer& layer, Ticks time,
                std::optional<Vec2> viewer);

// The sky, and over it `layers`.
void draw_backdrop(const Canvas& canvas, Art& art, const Level& level,
                   std::span<const Layer> layers, Color sky, Ticks time, Vec2 viewer);

// The layer by itself as the editor shows it: with its entities' tiles, and no bare terrain.
void draw_layer_alone(const Canvas& canvas, Art& art, const Level& level, const Layer& layer);
