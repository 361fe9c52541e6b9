// How much of something a file may ask for. docs/levels.md lists them all.
#pragma once

#include <cstdint>

#include "core/error.hpp"

// Count a thing before making room for it, so that a refusal costs neither time nor memory.
struct Limit {
  std::uint64_t most;
  std::string_view things;
  std::uint64_t used = 0;

  void spend(std::uint64_t count) {
    used += count;
    if (used > most) fail("it is over the limit of {} {}", most, things);
  }
};

inline constexpr std::uint64_t mebibyte = 1 << 20;
