// The description of an effect: a sound, particles, a screen shake, a flash and a pad rumble.
// The workbench's sliders have the same defaults, in tools/workbench/effect_edits.cpp.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "core/ticks.hpp"

enum class ParticleShape { puff, speck, star, streak, ring, hoop, glow };

// The shapes' names in effects.toml, in the order of the enum.
inline constexpr std::array<std::string_view, 7> particle_shape_names{
    "puff", "speck", "star", "streak", "ring", "hoop", "glow"};

// The settings that Spray and AmbientParticles share.
struct ParticleStyle {
  ParticleShape shape = ParticleShape::speck;
  int count = 1;
  float size = 1;                      // in sprite pixels
  std::vector<Color> colors{Color{}};  // each particle takes one; must not be empty
  Vec2 velocity;                       // in tiles per second
  Vec2 spread;  // a random amount up to this is added to the velocity, or taken from it
};

// Particles thrown from one point. Positive x is the way that their source faces.
struct Spray : ParticleStyle {
  Seconds life = 0.4F;
  Vec2 offset;               // from that point, in tiles
  Vec2 area;                 // each starts up to this many tiles to either side of the offset
  TilesPerSecond burst = 0;  // outward speed, with the particles evenly spaced round a circle
  float inherit = 0;         // the fraction of the source's velocity that they start with
  float gravity = 0;         // in tiles per second squared
  float drag = 0;            // each second multiplies their speed by exp(-drag)
};

// Particles that drift all over the view, such as dust or fireflies.
struct AmbientParticles : ParticleStyle {
  Tiles wander = 0;    // how far each one sways from its path
  Seconds blink = 0;   // roughly the time from one fade-in to the next; 0 is always lit
  float parallax = 1;  // 1 scrolls with the level, and 0 stays with the screen
};

struct Effect {
  std::string name;
  std::string sound;  // a file in assets/sounds, without its extension
  float volume = 1;
  float pitch = 0;            // in semitones
  float pitch_spread = 0.7F;  // each play is up to this many semitones higher or lower
  std::vector<Spray> particles;
  float shake = 0;  // in sprite pixels
  Seconds shake_time = 0.2F;
  Color flash{255, 255, 255, 0};
  Seconds flash_time = 0.15F;
  float rumble = 0;  // 0 to 1
  Seconds rumble_time = 0.1F;
  std::vector<Effect> variants;  // versions for special cases, which inherit what they do not set
  float hit_stop = 0;  // how long the game freezes, as a multiple of the tunable juice.hit_stop
};

#include "old_names/effect_hpp.inc"  // for forks of earlier releases
