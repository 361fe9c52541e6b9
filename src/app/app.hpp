// The game in its window. Each frame it reads the input, runs the ticks that are due, and draws.
// It always holds one level, which is being played unless a screen (a menu) is open over it.
#pragma once

#include "app/menus/notices.hpp"
#include "app/menus/screen_stack.hpp"
#include "app/overlay.hpp"
#include "app/playtests/sitting.hpp"
#include "app/reloading/reloader.hpp"
#include "app/reloading/tuning_editor.hpp"
#include "app/saves/run_keeper.hpp"
#include "engine/audio/audio.hpp"
#include "engine/graphics/wipe.hpp"
#include "engine/platform/devices.hpp"
#include "engine/platform/pacer.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/window.hpp"
#include "view/scene.hpp"

struct AppSetup {
  Window::Display display = Window::Display::real;
  Path assets;
  Campaign campaign;
  Overrides shipped_tuning;  // a time that was set with any other tuning gets an asterisk
  TuningFiles tuning_files;
  std::optional<Path> user_folder;     // for saves; without it, they last until the game ends
  std::optional<Path> record_to;       // where to write a recording of the first level
  MakeOverlay make_overlay = nullptr;  // makes the workbench, if this build has one
  bool open_overlay = false;
  bool open_title = false;  // if false, the session's level starts at once
  bool sound = false;
  std::string level_error;  // why the level did not load, if the session has a blank_stage()
  std::optional<Path> record_folder;  // where to write a recording of every run
  bool offers_download = in_browser;  // the options have a row that downloads the recordings
};

class App {
 public:
  // `session` is the first level, which has not been stepped yet.
  App(Session session, AppSetup setup);

  // Runs frames until the player quits.
  void run();

  // Runs and draws one frame, but does not present it. `elapsed` is the time since the last frame,
  // in seconds. Returns false once the player has quit.
  bool frame(double elapsed);

  // Two parts of frame(), for tools. `blend` runs from 0 at the previous tick to 1 at the latest.
  void tick();
  void draw(float blend);

  // Loads a level, closes any screens and plays it. If loading throws, nothing changes.
  void open_level(const Path& file, Script script = {});
  void restart_level();

  // Opens a level in the room where it was left, if it has several, as Continue does.
  void continue_level(const Path& file);

  // Clears the records and the saved values, and opens that level.
  void start_new_game(const Path& file);

  // Starts a level but leaves the screens open over it, as the level select does for its preview.
  void show_level(std::shared_ptr<const Stage> stage, Script script = {});

  // Call it after a jump in time or place, such as a rewind, so that the camera cuts there.
  void reset_view();

  // Starts a screen transition, and calls `change` at the moment when the screen is covered.
  void wipe_to(std::function<void()> change);

  // Plays the sound, rumble and hit-stop of [on.NAME] in effects.toml, if there is such an effect.
  void play_effect(std::string_view name);
  void play_effect(const Effect& effect);

  // Shows a message at the top of the window for a few seconds, and prints it on the terminal.
  void show_notice(const std::string& notice);

  // Tries a tuning file or plays a recording, as when it is dropped. A problem becomes a notice.
  void open_file(const Path& file) { open_files({file}); }

  // The same for files that are dropped together. Several recordings go to the workbench.
  void open_files(const std::vector<Path>& files);

  // Responds to the web page around the game. frame() calls it for each of the page's events.
  void handle_page_event(const PageEvent& event);

  void quit() { quitting_ = true; }

  Session& session() { return session_; }
  const Session& session() const { return session_; }
  TuningEditor& editor() { return editor_; }
  Scene& scene() { return scene_; }
  Audio* audio() { return audio_.get(); }  // null without AppSetup::sound
  Window& window() { return window_; }
  ScreenStack& screens() { return screens_; }
  Campaign& campaign() { return setup_.campaign; }
  Settings& settings() { return saves_.settings; }  // a change is applied and saved within a frame
  const Records& records() const { return saves_.records; }
  const std::optional<Path>& user_folder() const { return setup_.user_folder; }
  const Sitting& sitting() const { return sitting_; }
  const Devices& devices() const { return devices_; }
  Page page();  // what the HUD and the menus are drawn on

  bool paused() const { return !screens_.empty() && !screens_.lowest().live; }
  bool wiping() const { return static_cast<bool>(after_wipe_); }  // a wipe_to() is still waiting
  bool focused() const { return focused_; }
  bool has_overlay() const { return setup_.make_overlay != nullptr; }
  Vec2 game_area() const;       // the size in pixels of the window, without the workbench
  std::string problem() const;  // the error of a file that is broken right now, or ""
  const std::string& notice() const { return notices_.text(); }

  // The workbench's slow motion. At 0 the game stands still, with no menu over it.
  float time_scale = 1;

  // Reasons for an asterisk on this run's time that its recording cannot show, such as a rewind.
  Marks marks;

#include "old_names/App.inc"  // for forks of earlier releases

 private:
  // These are in handling_input.cpp. frame() starts with them.
  void handle_event(const SDL_Event& event);
  void handle_window_event(const SDL_WindowEvent& event);
  void handle_pointer(const PointerEvent& event);
  void handle_presses();
  void handle_press(Button button);

  // The other steps of frame(), in order.
  void reload_files(double elapsed);
  void update_interface(double elapsed);
  void run_ticks(double elapsed);
  void apply_settings();
  void update_music();

  void pause();
  void toggle_overlay();
  bool needs_wipe() const;
  Vec2 player_on_screen() const;
  std::string controls_hint() const;

  // These are in touch/arrange_touch.cpp.
  void arrange_touch();
  Vec2 picture_area() const;  // game_area(), without the touch controls' panel in a tall window
  Page hud_page(const Page& whole) const;

  // These are in changing_levels.cpp.
  void reload_level(const std::shared_ptr<const Stage>& stage);
  void finish_level();
  void save_recording();

  // These are in menus/reporting.cpp.
  void show_warning(const std::string& warning);  // like show_notice(), for something that is wrong
  Warnings level_warnings() const;
  void report_level_warnings();
  void report_asset_warnings();

  // These are in outside/dropped_files.cpp.
  void handle_drop(const SDL_DropEvent& event);
  void try_tuning_file(const Path& file, const std::string& name);
  void open_recordings(const std::vector<Path>& files);
  void play_recording(Recording recording);

  Session session_;
  AppSetup setup_;
  Window window_;
  Scene scene_;
  std::unique_ptr<Audio> audio_;
  Saves saves_;
  RunKeeper run_keeper_{session_, saves_, setup_.campaign, setup_.shipped_tuning, marks};
  Sitting sitting_{session_, setup_.record_folder, setup_.offers_download};
  Settings applied_settings_;
  Devices devices_{settings().bindings, settings().dead_zone.value, settings().rumble};
  TuningEditor editor_{session_, setup_.tuning_files};
  Reloader reloader_{session_, editor_, scene_, audio_.get(), setup_.campaign};
  ScreenStack screens_{*this};
  Notices notices_;
  Pacer pacer_;
  Wipe wipe_;
  std::function<void()> after_wipe_;
  Screen results_;  // set at the goal, and shown once the hero has cheered
  std::unique_ptr<Overlay> overlay_;
  std::vector<Path> dropped_;  // the files that were dropped on the window during this frame
  double seconds_since_event_ = 0;
  bool overlay_open_ = false;
  bool focused_ = true;
  bool quitting_ = false;
};

// Runs the game until the player quits. In a browser it returns at once, and the page runs it.
void run_app(std::unique_ptr<App> app);
