# The header paths and names of earlier releases, kept so that forks still compile. CMake writes
# the files for them into the build folder. New code should use the new paths and names.

# forward(OLD NEW...) writes a header at the path OLD that includes each of NEW.
function(forward old)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" includes ${ARGN})
  file(CONFIGURE OUTPUT ${old} CONTENT "// Written by cmake/old_names.cmake.\n#pragma once\n${includes}")
endfunction()

# moved(FROM TO NAME...) forwards FROM/NAME.hpp to TO/NAME.hpp, for each name.
function(moved from to)
  foreach(name ${ARGN})
    forward(${from}/${name}.hpp ${to}/${name}.hpp)
  endforeach()
endfunction()

# old_names(NAME CODE) writes old_names/NAME.inc. A class includes that file to gain its old
# members, and a header includes it after a renamed type or function.
function(old_names name code)
  file(CONFIGURE OUTPUT old_names/${name}.inc CONTENT "// Written by cmake/old_names.cmake.\n${code}\n" @ONLY)
endfunction()

# Header paths of version 0.1.0.
moved(level engine/tiled attributes document level level_draft tile_data tilesets)
moved(view engine/graphics art canvas colors enlarge font layer_images page picture sdl sprite wipe)
moved(view engine/platform button_labels)
moved(view view/drawing draw_look layers scenery)
moved(view view/effects effects scarf)
moved(app engine/platform bindings folders pacer shortcuts stick watcher window)
moved(app app/reloading tuning_editor)
moved(app app/saves records save_format saves)
moved(game game/replay script session)
moved(tools tools/workbench gui)
moved(tools/panels tools/workbench/panels panels pen widgets)
moved(tools/study tools/workbench edits ground_tests past presets presses reach rewinder solvability
      timeline)
forward(app/devices.hpp engine/platform/devices.hpp app/settings.hpp)
forward(app/reloader.hpp app/reloading/reloader.hpp app/app.hpp)
forward(app/screen_stack.hpp app/menus/screen_stack.hpp app/app.hpp)
forward(app/system.hpp engine/platform/system.hpp app/app.hpp)
forward(game/loading/autotile.hpp game/loading/loading_steps.hpp)
forward(game/loading/guess_classes.hpp game/loading/loading_steps.hpp)
forward(game/loading/make_entities.hpp game/loading/loading_steps.hpp)
forward(game/trace.hpp game/replay/session.hpp)
forward(level/find_file.hpp engine/tiled/level_draft.hpp)
forward(player/contacts.hpp player/ground.hpp)
forward(tools/solver/cpu_time.hpp tools/solver/search_result.hpp)
forward(tools/solver/grain.hpp tools/solver/resolution.hpp)
forward(tools/solver/route_picture.hpp tools/solver/search_result.hpp)
forward(tools/solver/solve.hpp tools/tools.hpp)
forward(tools/studio.hpp tools/workbench/workbench.hpp)
forward(tools/study/why_no_effect.hpp tools/workbench/workbench.hpp)
forward(tools/workbench.hpp tools/tools.hpp)
forward(view/ambience.hpp engine/effects/particles.hpp view/effects.hpp)
forward(view/audio.hpp engine/audio/audio.hpp view/effects.hpp)
forward(view/bare_terrain.hpp view/drawing/layers.hpp)
forward(view/cel.hpp view/drawing/stretched_sprite.hpp)
forward(view/jolts.hpp engine/effects/screen_shake.hpp view/effects.hpp)
forward(view/particles.hpp engine/effects/particles.hpp view/effects.hpp)
forward(view/pixels.hpp engine/graphics/pixels.hpp view/effects.hpp)
forward(view/poster.hpp engine/graphics/offscreen_target.hpp)

# Names of version 0.1.0. The templates let a class take a type from a layer above its own.
old_names(Devices [[
  void hear(const SDL_Event& event) { handle_event(event); }
  void let_go() { release_all(); }
  template <class Options = struct Settings, class = decltype(Options::bindings), class = decltype(Options::dead_zone)>
  explicit Devices(const Options& options) : Devices(options.bindings, options.dead_zone.value, options.rumble) {}]])
old_names(Particles [[
  template <class Source = struct Player>
  void add(const Spray& spray, Vec2 place, const Source& player) { add(spray, place, player.facing, player.world_velocity()); }]])
old_names(Watcher [[
  std::vector<Path> look(const std::vector<Path>& files) { return poll(files); }]])
old_names(effect_hpp [[
  using Motes = AmbientParticles;]])
old_names(particles_hpp [[
  inline void draw_motes(const Canvas& canvas, const Motes& motes, Seconds time) { draw_ambient_particles(canvas, motes, time); }]])
old_names(screen_shake_hpp [[
  using Jolts = ScreenShake;]])
old_names(offscreen_target_hpp [[
  using Poster = OffscreenTarget;]])
old_names(player_hpp [[
  using Lingering = RecentSpeed;
  // A field has no alias, and these cannot share a union, so they are macros.
  #define lent_x platform_speed_x
  #define lent_y platform_speed_y]])
old_names(Contacts [[
  void hear(Physics& physics) { drain_events(physics); }
  const std::vector<ContactEvent>& heard() const { return events(); }
  void forget_heard() { clear_events(); }]])
old_names(Dash [[
  bool hear(const Controls& controls, float facing, bool allowed, const Tuning& tuning) { return try_start(controls, facing, allowed, tuning); }]])
old_names(Controller [[
  void settle() { after_physics(); }]])
old_names(Legs [[
  void hash(Hash& hash) const { hash(fall_speed, grounded, edge.value_or(-1)); }
  void carry(const World& world, Entity& enemy, TilesPerSecond speed) { move(world, enemy, speed); }
  bool can_rest(const World& world, const Entity& enemy) const { return can_sleep(world, enemy); }
  bool stroll(const World& world, Entity& enemy, TilesPerSecond speed) const { return try_quick_step(world, enemy, speed); }]])
old_names(Session [[
  bool cue_script() { return advance_script(); }
  void go_on_from(std::unique_ptr<World> world, Script recording) { resume_from(std::move(world), std::move(recording)); }]])
old_names(stretched_sprite_hpp [[
  using Cel = StretchedSprite;]])
old_names(Camera [[
  void follow(const World& world, Vec2 view) { update(world, view); }
  bool has_seen(const World& world) const { return is_up_to_date(world); }]])
old_names(Hero [[
  void follow(const World& world, const ScarfStyle& style) { update(world, style); }
  std::string_view beat() const { return repeating_effect(); }]])
old_names(Scarf [[
  void follow(const World& world, const ScarfStyle& style, Vec2 neck) { update(world, style, neck); }]])
old_names(Scene [[
  void follow(const World& world, Vec2 area) { update(world, area); }
  void begin_again(const World& world, Vec2 area) { reset(world, area); }
  std::span<const Effect* const> answers() const { return triggered_effects(); }]])
old_names(App [[
  void cut() { reset_view(); }
  void tell(const std::string& notice) { show_notice(notice); }]])
old_names(Reloader [[
  template <class Host, class = decltype(std::declval<Host&>().editor())>
  explicit Reloader(Host& app) : Reloader(app.session(), app.editor(), app.scene(), app.audio(), app.campaign()) {
    after_level_reload_ = [&app] { app.reset_view(); warn(app.session().stage()->warnings); };
  }
  void watch(double elapsed) { if (poll(elapsed) && after_level_reload_) after_level_reload_(); }
 protected:
  std::function<void()> after_level_reload_;]])
old_names(ScreenStack [[
  template <class Host = App> void press(Button button) { Host& app = app_; app.play_effect(press(button, app.devices())); }
  template <class Host = App> void advance(Seconds elapsed) { Host& app = app_; app.play_effect(advance(elapsed, app.devices())); }
  template <class Host = App> bool draw_picture(const Page& page) const { Host& app = app_; return draw_picture(page, app.scene().effects); }
  template <class Host = App> void draw(const Page& page) const { Host& app = app_; draw(page, app.devices().labels()); }]])
old_names(WorkbenchOverlay [[
  void follow() override { after_tick(); }
  bool hear(const SDL_Event& event) override { return handle_event(event); }]])
old_names(Gui [[
  void hear(const SDL_Event& event) { handle_event(event); }
  void let_go() { release_all(); }]])
old_names(Past [[
  void follow(const World& world) { record_tick(world); }]])
old_names(Presses [[
  void follow(const World& world, bool by_hand) { record_tick(world, by_hand); }]])
old_names(Rewinder [[
  void follow(bool by_hand) { record_tick(by_hand); }]])
old_names(Timeline [[
  void follow(const World& world, bool by_hand = false) { record_tick(world, by_hand); }
  std::vector<Press> go_on_from(const World& world) { return resume_from(world); }]])
old_names(workbench_hpp [[
  using Studio = Workbench;]])
old_names(resolution_hpp [[
  using Grain = Resolution;
  inline constexpr const auto& grains = resolutions;]])
