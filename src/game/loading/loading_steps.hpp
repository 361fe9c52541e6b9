// The steps that load_stage() takes to turn a Tiled map into a Stage.
#pragma once

#include <set>

#include "game/stage.hpp"

// Loads one map, and leaves its links to other rooms unconnected. `name` becomes Stage::name.
std::shared_ptr<Stage> load_map(const Path& file, const std::string& name);

// Replaces each painted tile whose class is spawn, or a paintable entity, with an object.
void convert_painted_objects(Level& level);

struct Guesses {
  std::vector<std::string> in_words;      // such as "layer 'Ground' for solid"
  std::set<std::string> foreign_classes;  // other games' classes that we treated as ours
  Warnings warnings;                      // for the guesses that would surprise a designer
};

// Maps made for other games mark their ground, spawn, exit and spikes in their own ways. For each
// of our classes that the level lacks, this gives that class to whatever is commonly meant by it.
Guesses guess_classes(Level& level);

// For a level with nothing solid, lists the layers that could be its ground, the likeliest first.
std::vector<Layer*> likeliest_grounds(Level& level);

// True if the level can be played with nothing solid, because it starts over a one-way ledge, a
// platform or the like. Its tile layers are then probably scenery.
bool starts_over_a_ledge(const Level& level);

// Other games draw a ledge as a line with the class `platform`. The first function tells whether an
// object is such a line, and the second makes each of them a one_way.
bool is_platform_line(const Object& object);
void convert_platform_lines(Level& level, Warnings& warnings);

// Takes an object that we cannot use out of the game, and returns the warning about it. Its shape
// stays in the level, so that it can still be another object's path.
std::string leave_out(const Layer& layer, Object& object, std::string_view cause);

// Leaves out each terrain object that find_terrain() would refuse, such as one with a bad `grip`.
void leave_out_unfit_terrain(Level& level, Warnings& warnings);

// Picks edge and corner tiles, so that a designer can paint with one ground tile. Each cell whose
// tile has the property `autotile` becomes the best fit in its tileset's Wang set. This changes
// only the picture, so call it after find_terrain().
void pick_autotiles(Level& level);

// Makes an entity for each object whose class names one, and then those that every level has. An
// object whose entity's constructor throws an Error is left out, with a warning.
void make_entities(Stage& stage);
