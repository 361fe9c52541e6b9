#include "app/menu.hpp"

Row Row::toggle(std::string label, bool& flag, std::string help) {
  const auto flip = [&flag](int /*way*/ = 0) {
    flag = !flag;
    return true;
  };
  return {.label = std::move(label),
          .choose = flip,
          .adjust = flip,
          .help = std::move(help),
          .value = flag ? "On" : "Off"};
}

Row Row::slider(std::string label, Amount& amount, std::string_view unit, std::string help) {
  const auto adjust = [&amount](int way) {
    const int next = std::clamp(amount.value + way * amount.step, amount.min, amount.max);
    return std::exchange(amount.value, next) != next;
  };
  return {.label = std::move(label),
          .adjust = adjust,
          .help = std::move(help),
          .value = fmt::format("{}{}", amount.value, unit),
          .share = static_cast<float>(amount.value) / static_cast<float>(amount.max)};
}
