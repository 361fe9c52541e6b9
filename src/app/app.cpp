// The main loop. Start at frame(): its steps follow it, in the order that it calls them.
#include "app/app.hpp"

#include <chrono>

#include "app/screens/screens.hpp"
#include "engine/graphics/draw_touch.hpp"
#include "view/hud.hpp"

namespace {

constexpr Ticks cheer_time = 45;            // from reaching the goal to the results screen
constexpr Seconds longest_ui_step = 0.05F;  // so that a slow load does not skip its wipe

}  // namespace

App::App(Session session, AppSetup setup)
    : session_(std::move(session)),
      setup_(std::move(setup)),
      window_(setup_.display),
      scene_(window_.renderer(), setup_.assets),
      audio_(setup_.sound ? std::make_unique<Audio>(setup_.assets) : nullptr),
      saves_(setup_.user_folder) {
  run_keeper_.begin();
  apply_settings();
  reloader_.begin_level(setup_.level_error);
  reloader_.use_level = [this](const auto& stage) { reload_level(stage); };
  if (has_overlay()) overlay_ = setup_.make_overlay(*this);
  if (setup_.open_overlay) toggle_overlay();
  reset_view();
  if (audio_) {
    warn(audio_->warnings);  // A computer with no sound device is not worth a notice.
    audio_->warnings.clear();
  }
  if (setup_.open_title) {
    screens_.show(title_screen);
    for (const auto& text : saves_.notices) screens_.open(notice_screen("About your saves", text));
    warn(saves_.notices);
    saves_.notices.clear();
  } else {
    // The command that loaded the level has already printed these.
    notices_.set_warnings(level_warnings(), session_.stage()->level.file);
  }
}

void run_app(std::unique_ptr<App> app) {
  if (!in_browser) return app->run();
  start_browser_loop([game = std::shared_ptr<App>(std::move(app))](double elapsed) {
    game->frame(elapsed);
    SDL_RenderPresent(&game->window().renderer());
  });
}

void App::run() {
  using Clock = std::chrono::steady_clock;
  using Duration = std::chrono::duration<double>;
  auto last_start = Clock::now();
  while (true) {
    const auto start = Clock::now();
    const bool running = frame(Duration(start - last_start).count());
    if (!running) return;
    last_start = start;
    SDL_RenderPresent(&window_.renderer());

    // With vsync, presenting has already waited. Without it, sleep for the rest of the frame.
    const double period = window_.refresh_period();
    const double spare = period - Duration(Clock::now() - start).count();
    if (spare > period / 4) SDL_Delay(static_cast<Uint32>(spare * 1000));

    // Save power by drawing less often in a still menu, or behind another window.
    const bool idle = paused() && seconds_since_event_ > 1 && screens_.lowest().ambience.empty();
    if (idle || (paused() && !focused_)) SDL_WaitEventTimeout(nullptr, 40);
  }
}

bool App::frame(double elapsed) {
  seconds_since_event_ += elapsed;
  arrange_touch();
  try {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle_event(event);
    for (const PageEvent& event : take_page_events()) handle_page_event(event);
    if (!dropped_.empty()) open_files(std::exchange(dropped_, {}));
    handle_presses();
    reload_files(elapsed);
    update_interface(elapsed);
    run_ticks(elapsed);
    run_keeper_.update(elapsed);
    sitting_.update(elapsed);
  } catch (const Error& error) {
    show_warning(error.what());  // For example, the chosen level could not be loaded.
  }
  if (settings() != applied_settings_) {
    apply_settings();
    saves_.save_settings();
  }
  for (const std::string& notice : saves_.notices) show_warning(notice);
  saves_.notices.clear();
  if (quitting_) {
    sitting_.end_run();
    run_keeper_.save();
    save_recording();
    if (!sitting_.problem().empty()) throw Error(sitting_.problem());
    return false;
  }
  update_music();
  const bool plays_with_mouse = uses_mouse(settings().bindings) || session_.world().uses_aim();
  const bool needs_pointer = !screens_.empty() || overlay_open_ || plays_with_mouse;
  SDL_ShowCursor(needs_pointer ? SDL_ENABLE : SDL_DISABLE);
  draw(time_scale > 0 ? pacer_.blend() : 1);
  return true;
}

void App::reload_files(double elapsed) {
  const bool level_reloaded = reloader_.poll(elapsed);
  if (level_reloaded) report_level_warnings();
}

// Animates the notices, the wipe and the menus. These run in real time, even during a pause.
void App::update_interface(double elapsed) {
  const Seconds step = std::min(static_cast<Seconds>(elapsed), longest_ui_step);
  notices_.advance(focused_ ? step : 0);  // They wait for someone who is in another window.
  wipe_.advance(step, wiping() || needs_wipe());
  if (wiping() && wipe_.shut()) {
    const auto change = std::exchange(after_wipe_, nullptr);
    change();
  }
  if (screens_.empty()) return;
  const std::string_view effect = screens_.advance(step, devices_);
  play_effect(effect);
}

void App::run_ticks(double elapsed) {
  if (paused() || time_scale == 0) return devices_.forget_presses();
  const World& world = session_.world();
  // At a passage the game stands still, and so does its clock, until the wipe covers the screen.
  const auto awaits_wipe = [&] { return world.leaving_room() && needs_wipe() && !wipe_.shut(); };
  if (awaits_wipe()) return;
  const Ticks due = pacer_.advance(elapsed, time_scale * settings().game_speed.share());
  for (Ticks i = 0; i < due && !awaits_wipe(); ++i) {
    const bool in_hit_stop = pacer_.skip_tick();
    if (!in_hit_stop) tick();
  }

  const bool cheered = world.finished() && world.tick() >= *world.state().finished_at + cheer_time;
  if (cheered && results_ && screens_.empty()) screens_.show(results_);
}

void App::tick() {
  const World& world = session_.world();
  const bool was_finished = world.finished();
  if (settings().game_speed.share() < 1) marks.assisted = true;
  if (time_scale != 1) marks.tuned = true;

  Input input = devices_.next_tick();
  const Vec2 player_in_window = player_on_screen() * picture_area() / window_.pixels_per_point();
  input.aim = devices_.aim(player_in_window);
  session_.step(input);
  scene_.update(world, picture_area());
  for (const Effect* effect : scene_.triggered_effects()) play_effect(*effect);
  if (overlay_) overlay_->after_tick();
  if (world.finished() && !was_finished) finish_level();
}

// Returns where the player's middle is in the picture, from 0 to 1 along each side.
Vec2 App::player_on_screen() const {
  const Box view = scene_.view();
  if (view.size().x <= 0) return {};
  return (session_.world().player().box().center() - view.min) / view.size();
}

void App::apply_settings() {
  const Settings& wanted = settings();
  if (wanted.full_screen != applied_settings_.full_screen)
    window_.set_full_screen(wanted.full_screen);
  scene_.comfort = {.shake = wanted.shake, .flashes = wanted.flashes};
  if (audio_) audio_->set_volumes(wanted.music_volume.share(), wanted.effects_volume.share());
  applied_settings_ = wanted;

  // A script ignores the player's assists, so that it plays the same for everyone.
  TuningSources sources = session_.sources();
  sources.settings = session_.has_script() ? Overrides{} : wanted.overrides();
  if (sources.settings != session_.sources().settings) session_.retune(std::move(sources));
}

void App::update_music() {
  if (!audio_) return;
  std::string tune = screens_.empty() ? "" : screens_.lowest().tune;
  if (tune.empty()) tune = session_.world().stage().level.properties.text("music");
  if (tune.empty()) tune = session_.stage()->level.properties.text("music");  // the first room's
  audio_->play_music(tune);
}

void App::draw(float blend) {
  arrange_touch();  // This frame may have opened a menu, or given the player a move.
  const Page page = this->page();
  const ButtonLabels labels = devices_.labels();
  const bool in_menu = !screens_.empty();
  bool has_picture = false;  // The title and the ending have one, in place of the level.
  if (in_menu) has_picture = screens_.draw_picture(page, scene_.effects);
  // Hide the text of signs behind a menu, unless that is only the small "Paused" of pause_screen().
  scene_.speech = !in_menu || (!focused_ && !in_browser);
  if (overlay_open_ && overlay_->hides_signs()) scene_.speech = false;
  if (!has_picture) scene_.draw(session_.world(), picture_area(), blend, labels);
  const bool player_is_low = player_on_screen().y > 0.7F;
  if (!in_menu)
    draw_hud(hud_page(page), session_.world(), labels.fill_in(controls_hint()), labels,
             player_is_low);
  if (!has_picture) draw_touch(page, devices_.touch(), settings().touch_opacity.share());
  if (in_menu) screens_.draw(page, labels);
  wipe_.draw(page);
  notices_.draw(page.readable(), problem());
  if (overlay_open_) overlay_->draw();
  report_asset_warnings();
}

void App::pause() {
  const bool results_are_coming = results_ && session_.world().finished();
  if (!screens_.empty() || results_are_coming) return;
  run_keeper_.save();  // A browser's tab may be closed from here with no warning.
  screens_.show(pause_screen);
  play_effect("pause");
}

void App::toggle_overlay() {
  if (!has_overlay()) return;
  overlay_open_ = !overlay_open_;
  if (overlay_open_) return overlay_->open();
  overlay_->close();
}

void App::reset_view() { scene_.reset(session_.world(), picture_area()); }

void App::wipe_to(std::function<void()> change) { after_wipe_ = std::move(change); }

void App::play_effect(std::string_view name) {
  if (const Effect* effect = scene_.effects.find(name)) play_effect(*effect);
}

void App::play_effect(const Effect& effect) {
  if (audio_) audio_->play(effect);
  devices_.rumble(effect.rumble, effect.rumble_time);
  pacer_.freeze_for(to_ticks(effect.hit_stop * session_.world().tuning().juice_hit_stop));
}

// True when the wipe should be closing, to cover the cut to another room or to the checkpoint.
// There is no wipe with the workbench open, because a designer wants to see what happened.
bool App::needs_wipe() const {
  const World& world = session_.world();
  if (!saves_.settings.flashes || overlay_open_ || !screens_.empty()) return false;
  if (!world.dead()) return world.leaving_room();
  // After a death it starts just in time to be shut at the respawn, or not at all if it cannot be.
  const Ticks delay = to_ticks(world.tuning().player_respawn_time - Wipe::sweep_time) - 1;
  return delay >= 0 && world.tick() - *world.state().died_at >= delay;
}

// Names the main buttons, for someone who came straight into a level and never saw the title.
std::string App::controls_hint() const {
  if (setup_.open_title || overlay_open_ || setup_.display == Window::Display::none) return "";
  if (devices_.touch().shown()) return "Drag to run. Tap Jump to jump.";
  std::string hint = "{jump} jumps. ";
  if (session_.world().tuning().dash_enabled) hint += "{dash} dashes. ";
  if (session_.world().tuning().run_sprint_scale > 1) hint += "Hold {dash} to sprint. ";
  return hint + (has_overlay() ? "F1 tunes the game." : "{pause} pauses.");
}

Page App::page() { return {scene_.art(), scene_.font(), game_area(), window_.pixels_per_point()}; }

Vec2 App::game_area() const {
  Vec2 size = window_.size_in_pixels();
  if (overlay_open_) size = size - overlay_->room_in_pixels();
  return {std::max(size.x, 1.0F), std::max(size.y, 1.0F)};
}
