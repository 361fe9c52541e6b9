// The slider that every page uses. ImGui's own has a handle that covers its digits, and applies
// each digit as it is typed, so this one is drawn by hand and reads typed values itself.
#include "tools/workbench/panels/panels.hpp"

namespace {

// Rounds a dragged value. `gap` is how much it changes from one point of the slider to the next.
float rounded_for_dragging(const Tunable& row, float value, float gap) {
  if (row.unit == Unit::ways) return std::exp2(std::round(std::log2(value)));
  if (row.unit == Unit::count || row.unit == Unit::easing) return std::round(value);
  for (const double steps_per_unit : {200.0, 100.0, 20.0, 10.0, 2.0, 1.0, 0.1}) {
    const bool is_too_fine =
        gap * steps_per_unit > 2 || (steps_per_unit == 200 && row.unit != Unit::seconds);
    if (!is_too_fine)
      return static_cast<float>(std::round(value * steps_per_unit) / steps_per_unit + 0.0);
  }
  return value;
}

// Converts between a value and its place on the slider, from 0 to 1. A slider that is fine near
// zero is even in the cube root of its value.
struct SliderScale {
  const ValueRow& row;

  float warp(float value) const { return row.fine_near_zero ? std::cbrt(value) : value; }
  float span() const { return warp(row.about.max) - warp(row.about.min); }
  float share_of(float value) const {
    return span() > 0 ? std::clamp((warp(value) - warp(row.about.min)) / span(), 0.0F, 1.0F) : 0;
  }
  float value_at(float share) const {
    const float warped = warp(row.about.min) + span() * share;
    return row.fine_near_zero ? warped * warped * warped : warped;
  }
};

// Draws a line along the top of a slider. It is solid green where the level is whole, and dashed
// red where it is not. What has not been tried yet is left blank.
void draw_whole_values(const Box& slider, const SliderScale& scale, const SolvedRange& whole) {
  const auto x_of = [&](float value) {
    return slider.min.x + slider.size().x * scale.share_of(value);
  };
  const auto line = [&](float from, float to, Color color) {
    Pen().fill({{from, slider.min.y}, {to, slider.min.y + em() / 5}}, color);
  };
  const auto dashes = [&](float from, float to) {
    const float step = em() / 2;
    for (int dash = 0; from + static_cast<float>(dash) * step < to; ++dash) {
      const float x = from + static_cast<float>(dash) * step;
      line(x, std::min(x + step / 2, to), colors::alarm);
    }
  };
  if (whole.below) dashes(slider.min.x, x_of(*whole.below));
  if (whole.above) dashes(x_of(*whole.above), slider.max.x);
  line(x_of(whole.low), std::max(x_of(whole.high), x_of(whole.low) + 1), colors::leaf);
}

// Takes the place of the slider. The value changes only once the typing is over, so it is one step
// to undo. Escape puts the first text back, which then changes nothing.
std::optional<float> draw_typing_field(Workbench& workbench, const Tunable& row, float width) {
  Typing& typing = workbench.typing;
  if (typing.frames == 0) ImGui::SetKeyboardFocusHere();
  ++typing.frames;
  ImGui::SetNextItemWidth(width);
  ImGui::InputText("##typed", typing.text.data(), typing.text.size(),
                   ImGuiInputTextFlags_AutoSelectAll);
  const bool is_over = ImGui::IsItemDeactivated();
  if (is_over || (typing.frames > 5 && !ImGui::IsItemActive())) typing.id.clear();
  if (!is_over || typing.text.data() == typing.first_text) return std::nullopt;
  try {
    return parse_typed(row, typing.text.data());
  } catch (const Error& error) {
    workbench.edits.notice = error.what();
    return std::nullopt;
  }
}

std::optional<float> draw_value_bar(Workbench& workbench, const ValueRow& row,
                                    const std::string& id, float width) {
  const Tunable& about = row.about;
  ImGui::InvisibleButton(id.c_str(), {width, ImGui::GetFrameHeight()});
  const Box box = last_item_box();
  const SliderScale scale{row};
  std::optional<float> dragged;
  if (ImGui::IsItemActivated() && (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeySuper)) {
    workbench.typing = {id, with_unit(about, row.value)};
    workbench.typing.first_text.copy(workbench.typing.text.data(),
                                     workbench.typing.text.size() - 1);
  } else if (ImGui::IsItemActive()) {
    const float share = std::clamp((ImGui::GetMousePos().x - box.min.x) / width, 0.0F, 1.0F);
    const float exact = scale.value_at(share);
    const float gap = scale.value_at(share + 1 / width) - exact;
    dragged = std::clamp(rounded_for_dragging(about, exact, gap), about.min, about.max);
  }

  const Pen pen;
  const float value = dragged.value_or(row.value);
  const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  pen.fill(box, is_lit ? colors::lit : colors::well);
  draw_slider_fill(box, scale.share_of(value));
  if (row.whole) draw_whole_values(box, scale, *row.whole);
  std::string text = with_unit(about, value);
  const Ticks ticks = to_ticks(value);
  if (text.ends_with(" ms")) text += ", " + counted(ticks, "tick");
  const Vec2 start{box.min.x + em() / 2, box.center().y};
  const Vec2 end{box.max.x - em() / 3, box.center().y};
  pen.text(text, start, colors::cream, {0, 0.5F});
  if (!Pen::box_of(text, start, {0, 0.5F}).overlaps(Pen::box_of(row.tag.text, end, {1, 0.5F})))
    pen.text(row.tag.text, end, row.tag.color, {1, 0.5F});
  return dragged;
}

}  // namespace

void draw_slider_fill(const Box& slider, float share) {
  const Vec2 end{slider.min.x + slider.size().x * share, slider.max.y};
  Pen().fill({slider.min, end}, faded(colors::hero, 0.2F));
  Pen().fill({{slider.min.x, end.y - em() / 6}, end}, colors::hero);
}

bool row_button(const char* text, std::string_view id, const std::string& help) {
  const float size = ImGui::GetFrameHeight();
  ImGui::SameLine(ImGui::GetContentRegionMax().x - size);
  const bool pressed = ImGui::Button(fmt::format("{}##{}", text, id).c_str(), {size, 0});
  tooltip(help);
  return pressed;
}

ValueRow::Use ValueRow::draw(Workbench& workbench) const {
  const std::string id = fmt::format("##{}", about.key);
  const Vec2 corner = from_gui(ImGui::GetCursorScreenPos());
  const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x;
  const float width = std::max(ImGui::GetContentRegionAvail().x - label_width() - button, 1.0F);
  draw_label(label + (unsaved ? "*" : ""), unsaved ? colors::gold : colors::cream);

  Use use;
  bool on = value != 0;
  if (about.unit == Unit::flag) {
    if (ImGui::Checkbox(id.c_str(), &on)) use.new_value = on ? 1 : 0;
    const Vec2 end{corner.x + label_width() + width - em() / 3, last_item_box().center().y};
    Pen().text(tag.text, end, tag.color, {1, 0.5F});
  } else if (workbench.typing.id == id) {
    use.new_value = draw_typing_field(workbench, about, width);
  } else {
    use.new_value = draw_value_bar(workbench, *this, id, width);
  }
  if (use.new_value == value) use.new_value.reset();

  const Vec2 far = corner + Vec2{label_width() + width, ImGui::GetFrameHeight()};
  use.hovered = ImGui::IsItemActive() || (ImGui::IsWindowHovered() &&
                                          ImGui::IsMouseHoveringRect(to_gui(corner), to_gui(far)));
  if (use.hovered) {
    const char* hint = about.unit == Unit::flag ? "" : "  (Ctrl+click to type)";
    add_help(std::string(about.key) + hint, colors::hero);
    add_help(std::string(about.help), colors::cream);
  }
  if (unsaved) use.reverted = row_button("x", about.key, "Go back to the saved value.");
  return use;
}
