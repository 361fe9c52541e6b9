#include "tools/workbench/gui.hpp"

#include <imgui_internal.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace {

// Before 1.87, ImGui looks at the mouse and the keys once a frame, and so misses a quick click or
// tap. Then we queue the events ourselves.
constexpr bool polls_input = IMGUI_VERSION_NUM < 18700;

bool has_ctrl(const SDL_Event& key) { return (key.key.keysym.mod & KMOD_CTRL) != 0; }

ImGuiStyle make_style(float zoom) {
  ImGuiStyle style;
  style.WindowPadding = {14, 10};
  style.TabRounding = 0;
  style.AntiAliasedLinesUseTex = false;  // the software renderer cannot filter a texture
  style.ItemInnerSpacing = {4, 4};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {8, 5};
  style.WindowBorderSize = 0;
  style.GrabMinSize = 8;
  style.ScrollbarSize = 10;
  style.ScrollbarRounding = 0;
  style.ScaleAllSizes(zoom);

  const auto paint = [&](Color color, float alpha, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = to_gui(color, alpha);
  };
  paint(colors::cream, 1, {ImGuiCol_Text});
  paint(colors::faint, 1, {ImGuiCol_TextDisabled});
  paint(colors::ink, 1, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(colors::well, 1, {ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_Tab, ImGuiCol_Separator});
  paint(colors::lit, 1,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button, ImGuiCol_Border,
         ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab});
  paint(colors::hero, 0.55F, {ImGuiCol_SliderGrab, ImGuiCol_ButtonActive, ImGuiCol_TabActive});
  paint(colors::hero, 0.4F, {ImGuiCol_ButtonHovered, ImGuiCol_TabHovered});
  paint(colors::hero, 0.9F, {ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark});
  return style;
}

// Draws an ImGui list with SDL_Renderer. ImGui has a backend for this, but distributions leave it
// out of their library, and its name and arguments vary between versions. The only texture that we
// need is the font.
void render(SDL_Renderer& renderer, SDL_Texture* font, const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4 box = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                        static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
    if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
    SDL_RenderSetClipRect(&renderer, &clip);
    // Indices have 16 bits, so in a long list each command counts them from its own first vertex.
    const int offset = static_cast<int>(command.VtxOffset);
    const ImDrawVert& first = list.VtxBuffer[offset];
    int vertices = list.VtxBuffer.Size - offset;
    if constexpr (sizeof(ImDrawIdx) == 2) vertices = std::min(vertices, 1 << 16);
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(&renderer, font, &first.pos.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                          stride, vertices, list.IdxBuffer.Data + command.IdxOffset,
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
  SDL_RenderSetClipRect(&renderer, nullptr);
}

}  // namespace

// ImGui's keyboard and gamepad navigation stay off, so that both keep controlling the game.
Gui::Gui(Window& window) : window_(window), pointer_{{{-FLT_MAX, -FLT_MAX}}} {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;  // see render()
  // We do not use OpenGL, but this is the only init function that is the same in every version.
  ImGui_ImplSDL2_InitForOpenGL(&window.sdl(), nullptr);
}

// The font is made again for each zoom, because enlarging it by one and a half would mangle it.
void Gui::make_font() {
  ImFontConfig config;
  config.SizePixels = std::floor(13 * zoom());
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImGui::GetIO().Fonts->Clear();
  ImGui::GetIO().Fonts->AddFontDefault(&config);
  unsigned char* pixels = nullptr;
  SDL_Point size{};
  ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
  font_ = owned(SDL_CreateTexture(&window_.renderer(), SDL_PIXELFORMAT_RGBA32,
                                  SDL_TEXTUREACCESS_STATIC, size.x, size.y),
                "make the workbench's font");
  SDL_UpdateTexture(font_.get(), nullptr, pixels, size.x * 4);
  SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
}

Gui::~Gui() {
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Gui::handle_event(const SDL_Event& event) {
  const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
  if (is_key) latest_ctrl_ = has_ctrl(event);
  if (polls_input && (is_key || event.type == SDL_TEXTINPUT)) {
    if (!is_key || event.key.repeat == 0) keys_.push_back(event);
    return;
  }
  // A release outside the window names no window, so ImGui would ignore it and keep dragging.
  SDL_Event addressed = event;
  if (event.type == SDL_MOUSEBUTTONUP) addressed.button.windowID = SDL_GetWindowID(&window_.sdl());
  ImGui_ImplSDL2_ProcessEvent(&addressed);
  if (polls_input) queue_pointer(event);
}

// Queues each press and release. A run of moves shares one entry, so that the mouse does not lag.
void Gui::queue_pointer(const SDL_Event& event) {
  const bool moved = event.type == SDL_MOUSEMOTION;
  const bool clicked = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
  if (!moved && !clicked) return;
  const std::size_t count = pointer_.size();
  const bool was_moving = count > 1 && pointer_[count - 2].buttons == pointer_.back().buttons;
  if (!moved || !was_moving) pointer_.push_back(pointer_.back());
  Pointer& pointer = pointer_.back();
  const SDL_Point at =
      moved ? SDL_Point{event.motion.x, event.motion.y} : SDL_Point{event.button.x, event.button.y};
  pointer.at = {static_cast<float>(at.x), static_cast<float>(at.y)};
  if (moved) return;
  const Uint32 button = SDL_BUTTON(event.button.button);
  pointer.buttons =
      event.type == SDL_MOUSEBUTTONDOWN ? pointer.buttons | button : pointer.buttons & ~button;
  pointer.ctrl = latest_ctrl_;
}

// Gives ImGui one change of the mouse, and at most one of a key such as Enter, for this frame.
void Gui::replay_queued_input() {
  for (bool changed = false; !changed && !keys_.empty(); keys_.pop_front()) {
    const SDL_Event& event = keys_.front();
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_TEXTINPUT) continue;
    ctrl_ = has_ctrl(event);
    changed = ctrl_ || event.key.keysym.sym < ' ' || event.key.keysym.sym > '~';
  }
  if (pointer_.size() > 1) pointer_.pop_front();
  const Pointer& pointer = pointer_.front();
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = pointer.at;
  io.MouseDown[ImGuiMouseButton_Left] = (pointer.buttons & SDL_BUTTON_LMASK) != 0;
  io.MouseDown[ImGuiMouseButton_Right] = (pointer.buttons & SDL_BUTTON_RMASK) != 0;
  io.MouseDown[ImGuiMouseButton_Middle] = (pointer.buttons & SDL_BUTTON_MMASK) != 0;
  io.KeyCtrl = ctrl_ || (pointer.buttons != 0 && pointer.ctrl);
}

void Gui::release_all() {
  pointer_ = {{pointer_.back().at}};
  keys_.clear();
  ctrl_ = false;
  latest_ctrl_ = false;
  ImGui::GetIO().ClearInputKeys();
  ImGui::ClearActiveID();
  close_popups();
  SDL_StopTextInput();
}

bool Gui::close_popups() {
  const bool any = !ImGui::GetCurrentContext()->OpenPopupStack.empty();
  if (any) ImGui::ClosePopupToLevel(0, true);
  return any;
}

void Gui::begin_frame() {
  if (styled_zoom_ != zoom()) {
    styled_zoom_ = zoom();
    ImGui::GetStyle() = make_style(zoom());
    make_font();
  }
  ImGui_ImplSDL2_NewFrame();
  if (polls_input) replay_queued_input();
  ImGui::NewFrame();
  const bool typing = ImGui::GetIO().WantTextInput;
  const bool text_input_on = SDL_IsTextInputActive() == SDL_TRUE;
  if (typing && !text_input_on) SDL_StartTextInput();
  if (!typing && text_input_on) SDL_StopTextInput();
}

void Gui::end_frame() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  SDL_RenderSetScale(&window_.renderer(), pixels_per_point(), pixels_per_point());
  for (int i = 0; i < data.CmdListsCount; ++i)
    render(window_.renderer(), font_.get(), *data.CmdLists[i]);
  SDL_RenderSetScale(&window_.renderer(), 1, 1);
}

float Gui::pixels_per_point() const { return window_.pixels_per_point(); }

float Gui::zoom() const {
  const Vec2 fits = window_.size_in_pixels() / pixels_per_point() / Vec2{1200, 680};
  return std::max(1.0F, std::floor(std::min(fits.x, fits.y) * 2) / 2);
}
