#include <csignal>

#include "app/app.hpp"
#include "app/folders.hpp"
#include "app/platform.hpp"
#include "commands/commands.hpp"
#include "tuning/tuning_file.hpp"

namespace {

// One level can be played without the files that only the whole game needs.
template <class Reader>
auto read_asset(const Options& options, const Path& file, Reader read) -> decltype(read(file)) {
  try {
    return read(file);
  } catch (const Error& error) {
    if (options.level.empty()) throw;
    report({error.what()});
    return {};
  }
}

}  // namespace

int play(const Options& options) {
  AppSetup setup{
      .assets = assets_folder(),
      .tuning_files = tuning_files(options),
      .user_folder = options.user_dir.empty() ? user_folder() : to_path(options.user_dir),
      .make_overlay = options.make_overlay,
      .open_overlay = options.overlay,
      .open_title = options.level.empty(),
      .sound = true};
  setup.campaign = read_asset(options, setup.assets / "levels.toml", read_campaign);
  if (const Path shipped = setup.assets / "tuning.toml"; file_exists(shipped)) {
    setup.shipped_tuning = read_asset(options, shipped, read_tuning);
  }
  if (setup.user_folder && options.tuning.empty()) {
    setup.tuning_files.user = *setup.user_folder / "tuning.toml";
  }
  if (!options.record.empty()) require_writable(setup.record_to.emplace(to_path(options.record)));

#ifdef SIGHUP
  // SDL turns SIGTERM into an orderly quit. A closed terminal deserves the same.
  const auto before = std::signal(SIGHUP, [](int) { std::raise(SIGTERM); });
  if (before == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif

  Options opening = options;
  if (setup.open_title) opening.level = to_text(setup.campaign.story()[0]);
  Session session = open_session(opening, setup.tuning_files);
  const bool homeless = !setup.user_folder;
  auto app = std::make_unique<App>(std::move(session), std::move(setup));
  if (homeless) app->tell("There is no folder to save in, so progress lasts only until you quit.");
  run_app(std::move(app));
  return exit_done;
}
