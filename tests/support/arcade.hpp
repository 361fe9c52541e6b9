// A whole small game in a scratch folder, which can be started, played through its menus with real
// keys, and started again. Its levels are won by holding right: "One" and "Two" in the region
// "Hills", "Three" in "Caves", and the extra "Gym".
#pragma once

#include "support/rig.hpp"

class Arcade : public Scratch {
 public:
  Arcade();

  // On the title, or as `play` does if given a level's name. It ends the last run with no warning.
  void start(std::string_view level = "", const std::string& script = "");

  void frames(int count);
  void tap(SDL_Scancode key);
  void tap(VirtualPad& pad, SDL_GameControllerButton button, int frames_each_way);
  void go_to(std::string_view label);
  void choose(std::string_view label);  // and waits out any wipe
  void win();                           // and waits for the results

  Path level_file(std::string_view name) const;
  Menu menu();  // with no screen open, it is titled "play"
  Row row(std::string_view label);
  std::string playing() const;  // the level's title
  const World& world() const { return app->session().world(); }
  int count_pixels(Color color);

  bool sound = false;                                              // on SDL's driver for no device
  std::function<void(AppSetup&)> adjust_setup = [](AppSetup&) {};  // called by start()
  std::optional<App> app;
};
