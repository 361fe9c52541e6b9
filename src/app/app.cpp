#include "app/app.hpp"

#include <chrono>

App::App(Session& session, AppSetup setup)
    : session_(session),
      setup_(std::move(setup)),
      window_(setup_.display),
      scene_(window_.renderer(), setup_.assets),
      editor_(session, setup_.tuning_files) {
  if (setup_.open_overlay) toggle_overlay();
  scene_.begin_again(session_.world(), game_area());
}

void App::run() {
  using Clock = std::chrono::steady_clock;
  const auto seconds = [](Clock::duration time) {
    return std::chrono::duration<double>(time).count();
  };
  for (auto before = Clock::now(), now = before; frame(seconds(now - before));
       before = std::exchange(now, Clock::now())) {
    SDL_RenderPresent(&window_.renderer());
    // Vsync does the waiting where there is any. Elsewhere, never spin.
    const double period = window_.refresh_period();
    const double spare = period - seconds(Clock::now() - now);
    if (spare > period / 4) SDL_Delay(static_cast<Uint32>(spare * 1000));
    if (paused_) SDL_WaitEventTimeout(nullptr, 50);
  }
}

bool App::frame(double elapsed) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) hear(event);
  if (quitting_) {
    save_recording();
    return false;
  }
  editor_.watch(elapsed);
  if (paused_) devices_.forget_presses();
  for (Ticks due = paused_ ? 0 : pacer_.advance(elapsed); due > 0; --due) tick();
  draw(pacer_.blend());
  return true;
}

void App::tick() {
  session_.step(devices_.next_tick());
  scene_.follow(session_.world(), game_area());
  for (const Event& event : session_.world().events()) {
    if (const auto* jump = std::get_if<Jump>(&event.detail)) last_jump_ = *jump;
  }
}

void App::draw(float blend) {
  scene_.draw(session_.world(), game_area(), blend, hud());
  if (overlay_open_) overlay_->draw();
  report(std::exchange(scene_.art().warnings, {}));
}

void App::hear(const SDL_Event& event) {
  if (overlay_open_) overlay_->hear(event);
  // Only presses are ever kept from the game. A release that it missed would stick.
  const bool typing = overlay_open_ && overlay_->takes_keys();
  if (event.type == SDL_KEYDOWN && typing && event.key.keysym.scancode != SDL_SCANCODE_F1) return;
  const bool on_pad = devices_.using_pad();
  devices_.hear(event);

  switch (event.type) {
    case SDL_QUIT: quitting_ = true; break;
    case SDL_KEYDOWN:
      if (event.key.repeat == 0) hear_shortcut(event.key.keysym.scancode);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      if (event.cbutton.button == SDL_CONTROLLER_BUTTON_START) paused_ = !paused_;
      if (event.cbutton.button == SDL_CONTROLLER_BUTTON_BACK) try_again();
      break;
    case SDL_CONTROLLERDEVICEREMOVED: paused_ = paused_ || on_pad; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
          event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
        devices_.let_go();
        paused_ = true;
      }
      break;
    default: break;
  }
}

void App::hear_shortcut(SDL_Scancode key) {
  if (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_P) paused_ = !paused_;
  if (key == SDL_SCANCODE_R) try_again();
  if (key == SDL_SCANCODE_F1) toggle_overlay();
  if (key == SDL_SCANCODE_F11) window_.toggle_full_screen();
}

void App::toggle_overlay() {
  if (setup_.make_overlay == nullptr) return;
  if (!overlay_) overlay_ = setup_.make_overlay(*this);
  overlay_open_ = !overlay_open_;
}

void App::try_again() {
  paused_ = false;
  if (session_.world().finished()) {
    save_recording();  // the winning run is the one to keep
    session_.restart();
    scene_.begin_again(session_.world(), game_area());
  } else {
    session_.retry();
  }
}

void App::save_recording() {
  if (const auto file = std::exchange(setup_.record_to, {})) {
    replace_file(*file, session_.recording().text());
  }
}

Vec2 App::game_area() const {
  const Vec2 size = window_.size_in_pixels();
  return {std::max(size.x - (overlay_open_ ? overlay_->width_in_pixels() : 0), 1.0F), size.y};
}

Hud App::hud() const {
  const World& world = session_.world();
  const bool pad = devices_.using_pad();
  const std::string again = pad ? "Back" : label_of({Switch::Kind::key, SDL_SCANCODE_R});
  Hud hud{.problem = editor_.problem(), .buttons = devices_.labels()};
  if (paused_) {
    hud.title = "Paused";
    hud.details =
        fmt::format("{} goes on. {} goes back to the checkpoint.", pad ? "Start" : "Esc", again);
  } else if (const auto end = world.state().finished_at) {
    hud.title = "You made it!";
    hud.details =
        fmt::format("Time {:.2f} s - Coins {} - Deaths {}\n{} plays again.", to_seconds(*end),
                    world.progress().coins, world.progress().deaths, again);
  } else if (world.tick() < 6 * ticks_per_second && setup_.display == Window::Display::real) {
    hud.hint = "{left} and {right} run. {jump} jumps.";
    if (world.tuning().dash_enabled) hud.hint += " {dash} dashes.";
    if (setup_.make_overlay != nullptr) hud.hint += " F1 tunes the jump.";
  }
  return hud;
}
