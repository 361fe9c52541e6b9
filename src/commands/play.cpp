// The `play` command. It also runs when there is no command, and then opens the title screen.
#include <csignal>

#include "app/app.hpp"
#include "app/saves/save_format.hpp"
#include "commands/commands.hpp"
#include "engine/platform/folders.hpp"
#include "engine/platform/system.hpp"
#include "tuning/tuning_file.hpp"

namespace {

// Reads a file that the whole game needs. When one level is played, an error in it is a warning.
template <class Reader>
auto read_asset(const Arguments& arguments, const Path& file, Reader read) -> decltype(read(file)) {
  try {
    return read(file);
  } catch (const Error& error) {
    if (arguments.level.empty()) throw;
    warn({error.what()});
    return {};
  }
}

// The title opens over the first level. If that is broken, it opens over a blank one instead, and
// the App shows the error.
Session open_title_session(Arguments arguments, AppSetup& setup) {
  const Path first_level = setup.campaign.story()[0];
  arguments.level = to_text(first_level);
  try {
    return open_session(arguments, setup.tuning_files);
  } catch (const Error& error) {
    setup.level_error = error.what();
    // If the error was in the tuning and not in the level, this throws it again.
    return {blank_stage(first_level), read_sources(arguments, setup.tuning_files)};
  }
}

}  // namespace

int play(const Arguments& arguments) {
  AppSetup setup{
      .assets = assets_folder(),
      .tuning_files = tuning_files(arguments),
      .user_folder = arguments.user_dir.empty() ? user_folder() : to_path(arguments.user_dir),
      .make_overlay = arguments.make_overlay,
      .open_overlay = arguments.overlay,
      .open_title = arguments.level.empty(),
      .sound = true};
  setup.campaign = read_asset(arguments, setup.assets / "levels.toml", read_campaign);
  if (const Path shipped = setup.assets / "tuning.toml"; file_exists(shipped)) {
    setup.shipped_tuning = read_asset(arguments, shipped, read_tuning);
  }
  if (setup.user_folder && arguments.tuning.empty()) {
    setup.tuning_files.user = *setup.user_folder / user_tuning_file;
  }
  if (!arguments.record.empty()) setup.record_to = to_path(arguments.record);
  if (arguments.record_folder) {
    if (arguments.record_folder->empty()) fail("--record needs the name of a folder");
    setup.record_folder = to_path(*arguments.record_folder);
    within("--record", [&] { prepare_recording_folder(*setup.record_folder); });
  }

#ifdef SIGHUP
  // SDL turns SIGTERM into a normal quit, which saves the recording. Do the same when the terminal
  // closes, unless that signal is being ignored, as under nohup.
  const auto before = std::signal(SIGHUP, [](int) { std::raise(SIGTERM); });
  if (before == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif

  Session session = setup.open_title ? open_title_session(arguments, setup)
                                     : open_session(arguments, setup.tuning_files);
  if (setup.record_to) require_writable(*setup.record_to, Writing::script);
  const bool can_save = setup.user_folder.has_value();
  auto app = std::make_unique<App>(std::move(session), std::move(setup));
  if (!can_save)
    app->show_notice("There is no folder to save in, so progress lasts only until you quit.");
  run_app(std::move(app));
  return exit_done;
}
