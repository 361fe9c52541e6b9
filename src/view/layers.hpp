// A map's layers, drawn as Tiled draws them.
#pragma once

#include "view/canvas.hpp"

// `parallax_from` is where the viewer stands; without it, every layer lies where it was drawn.
void draw_layer(const Canvas& canvas, Art& art, const Level& level, const Layer& layer, Ticks time,
                std::optional<Vec2> parallax_from);

// The layer by itself as the editor shows it: with its entities' tiles, and no bare terrain.
void draw_layer_alone(const Canvas& canvas, Art& art, const Level& level, const Layer& layer);
