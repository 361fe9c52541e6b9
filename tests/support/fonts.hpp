// Small fonts that are made on the spot, so that the tests need no font file.
#pragma once

#include "support/basics.hpp"

// Returns the bytes of a TrueType font that has only `letters`, which must be in order. Each is a
// block that is 0.75 em wide and 0.7 em high, after which the pen has moved 1 em.
std::string tiny_truetype(std::u32string_view letters);

// Writes a pixel font of `rows` rows, in which each letter is a block that fills its cell.
void write_block_font(const Path& file, int rows, int cell_width, int cell_height);
