// The row of the options that downloads the sitting's recordings, in a browser.
#include "app/screens/screens.hpp"
#include "core/about.hpp"

Row download_row(App& app) {
  const auto download = [&app] {
    const std::string name = fmt::format("{}-recordings.txt", program_name);
    const std::string text = app.sitting().download();
    offer_download(name, text);
    app.show_notice(fmt::format("Downloading {}.", name));
    if (!is_full_download(text)) return;
    app.show_notice(fmt::format("It is full at {} MiB. Load the page again to record more.",
                                Sitting::largest_download / mebibyte));
  };
  return {.label = "Download recordings",
          .choose = download,
          .help = "All your play since this page opened, as one file."};
}
