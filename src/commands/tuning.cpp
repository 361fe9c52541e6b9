#include "commands/commands.hpp"
#include "player/limits.hpp"
#include "tuning/tuning_file.hpp"

int print_tuning(const Options& options) {
  const Tuning tuning = read_sources(options, tuning_files(options)).in_force();
  report(check_moves(tuning));
  fmt::print("{}", describe_tuning(tuning));
  return exit_done;
}
