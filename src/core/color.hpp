// Red, green, blue and alpha, as a picture's bytes have them. The default is opaque white.
#pragma once

#include <algorithm>
#include <cstdint>

struct Color {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;
  std::uint8_t a = 255;
  bool operator==(const Color&) const = default;
};

// Keeps that share of its alpha.
inline Color faded(Color color, float share) {
  color.a = static_cast<std::uint8_t>(color.a * std::clamp(share, 0.0F, 1.0F));
  return color;
}
