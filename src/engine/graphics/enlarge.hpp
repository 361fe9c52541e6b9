// Quick ways to enlarge pixel art by a whole number on SDL's software renderer.
#pragma once

#include "engine/graphics/sdl.hpp"

// Copies `texture`, which must be a render target, to the rectangle `to` in the window. `to` must
// be `scale` times the texture's size.
void enlarge(SDL_Renderer& renderer, SDL_Texture& texture, const SDL_Rect& to, int scale);

// Blends the part `from` of one of Art's textures over `to` in the window, with no tint. It returns
// false, and draws nothing, if there is no quicker way to do that than SDL_RenderCopyEx().
bool try_blend_enlarged(SDL_Renderer& renderer, SDL_Texture& texture, const SDL_Rect& from,
                        const SDL_Rect& to, SDL_RendererFlip flip = SDL_FLIP_NONE);
