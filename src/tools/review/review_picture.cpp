// Draws the picture for `review --picture`. Each kind of mark has its own shape, and is light on a
// dark level, so that the picture can be read without colour.
#include "engine/graphics/offscreen_target.hpp"
#include "engine/graphics/pixels.hpp"
#include "tools/review/findings.hpp"
#include "view/scene.hpp"

namespace {

constexpr float art_pixels_per_tile = 1 / sprite_pixel;
constexpr int heading_height = 44;  // in pixels, as are these two
constexpr int least_width = 440;
constexpr int room_gap = 16;

// Draws in the picture's own pixels, so that marks are the same size in any level.
struct ReviewPen {
  Canvas canvas;
  const Font& font;

  ReviewPen(SDL_Renderer& renderer, const Font& letters, Vec2 size)
      : canvas{renderer, {art_pixels_per_tile, art_pixels_per_tile}, {}, size}, font(letters) {}

  void fill(const Box& pixels, Color color) const {
    canvas.fill({pixels.min * sprite_pixel, pixels.max * sprite_pixel}, color);
  }

  float width(std::string_view text) const { return font.width(text) / sprite_pixel; }

  void write(std::string_view text, Vec2 top_left, Color color) const {
    font.draw(canvas, text, (top_left + Vec2{width(text) / 2, 0}) * sprite_pixel, color);
  }

  // A death is a cross, a lost press a ring, and the end of an unfinished run a square.
  void mark(Mishap::Kind kind, Vec2 at) const {
    at = {std::round(at.x), std::round(at.y)};
    std::vector<Vec2> dots;
    for (int step = -4; step <= 4 && kind == Mishap::Kind::death; ++step) {
      const auto way = static_cast<float>(step);
      dots.insert(dots.end(), {{way, way}, {way, -way}});
    }
    for (int degrees = 0; degrees < 360 && kind == Mishap::Kind::lost_press; degrees += 10)
      dots.push_back(rotated({4, 0}, static_cast<float>(degrees)));
    if (kind == Mishap::Kind::stop) dots.emplace_back();
    const float radius = kind == Mishap::Kind::stop ? 4 : 1;
    for (const Vec2 dot : dots) fill(Box{at + dot, at + dot}.grown(radius + 2), colors::ink);
    for (const Vec2 dot : dots) fill(Box{at + dot, at + dot}.grown(radius), color_of(kind));
  }

  static Color color_of(Mishap::Kind kind) {
    return std::array{Color{255, 150, 150}, colors::gold, colors::cream}[static_cast<int>(kind)];
  }
};

// Where one room is in the picture.
struct RoomFrame {
  int room = 0;
  const Level& level;
  SDL_Rect rect;

  Vec2 size() const { return {static_cast<float>(rect.w), static_cast<float>(rect.h)}; }
  Vec2 to_pixels(Vec2 tiles) const { return (tiles - level.bounds().min) * level.tile_pixels; }

  // A fall ends below the level, so marks are kept inside its edge.
  Vec2 mark_place(Vec2 feet) const {
    constexpr float margin = 7;
    const Vec2 at = to_pixels(feet - Vec2{0, 0.5F});
    return {std::max(std::min(at.x, size().x - margin), margin),
            std::max(std::min(at.y, size().y - margin), margin)};
  }
};

// Each pixel is brighter the more attempts passed through it, so a rare way still shows beside a
// common one, however many runs there are.
void draw_review_paths(const ReviewPen& pen, const RoomFrame& frame,
                       const std::vector<Playthrough>& runs) {
  struct Visits {
    int count = 0;
    const Playthrough::Stretch* last = nullptr;
  };
  std::map<Vec2, Visits> pixels;
  int most = 1;
  for (const Playthrough& run : runs) {
    for (const Playthrough::Stretch& stretch : run.path) {
      for (std::size_t i = 1; i < stretch.points.size() && stretch.room == frame.room; ++i) {
        const Vec2 from = frame.to_pixels(stretch.points[i - 1]);
        const Vec2 way = frame.to_pixels(stretch.points[i]) - from;
        const int steps = 1 + static_cast<int>(std::max(std::abs(way.x), std::abs(way.y)));
        for (int step = 0; step < steps; ++step) {
          const Vec2 at = from + way * (static_cast<float>(step) / static_cast<float>(steps));
          Visits& visits = pixels[{std::floor(at.x), std::floor(at.y)}];
          if (visits.last != &stretch) visits = {visits.count + 1, &stretch};
          most = std::max(most, visits.count);
        }
      }
    }
  }
  const float faintest = std::max(0.3F, 1 / std::sqrt(static_cast<float>(most)));
  for (const auto& [at, visits] : pixels) {
    const float share = std::sqrt(static_cast<float>(visits.count - 1) / static_cast<float>(most));
    const float strength = std::min(faintest + share, 1.0F);
    pen.fill({at, at + Vec2{1, 1}}, faded({190, 255, 245}, strength));
  }
}

// Every mishap is a dot, and each place where they gather has one mark, with their number.
void draw_review_marks(const ReviewPen& pen, const RoomFrame& frame,
                       const std::vector<TroubleSpot>& spots) {
  std::vector<Box> taken;
  for (const TroubleSpot& spot : spots) {
    for (const Mishap& mishap : spot.mishaps) {
      const Vec2 at = frame.mark_place(mishap.at.feet);
      pen.fill(Box{at, at}.grown(2), colors::ink);
      pen.fill(Box{at, at}.grown(1), ReviewPen::color_of(spot.kind()));
    }
  }
  // Marks step aside for those that are there already.
  const auto find_room = [&](Vec2 wanted, Vec2 size) {
    const Box inside = Box{{}, frame.size()};
    for (int step = 0; step < 30; step += 3) {
      for (const Vec2 way : {Vec2{1, 0}, {0, -1}, {-1, 0}, {0, 1}}) {
        const Vec2 middle = wanted + way * static_cast<float>(step);
        const Box box{middle - size / 2, middle + size / 2};
        const bool fits = inside.joined(box).size() == inside.size();
        if (fits && std::ranges::none_of(taken, [&](const Box& b) { return b.overlaps(box); }))
          return taken.emplace_back(box);
      }
    }
    return Box{wanted - size / 2, wanted + size / 2};
  };
  for (const TroubleSpot& spot : spots) {
    const std::string count = spot.mishaps.size() > 1 ? std::to_string(spot.mishaps.size()) : "";
    const Vec2 size{14 + (count.empty() ? 0 : pen.width(count) + 3), 14};
    const Box box = find_room(frame.mark_place(spot.feet) + Vec2{size.x / 2 - 7, 0}, size);
    if (!count.empty()) pen.fill(box, colors::ink);
    pen.mark(spot.kind(), box.min + Vec2{7, 7});
    pen.write(count, box.min + Vec2{15, 1}, ReviewPen::color_of(spot.kind()));
  }
}

void draw_review_heading(const ReviewPen& pen, const std::vector<Playthrough>& runs) {
  pen.write(summary_of_runs(runs), {8, 5}, colors::cream);
  Vec2 at{8, 24};
  for (const auto& [kind, name] : {std::pair{Mishap::Kind::death, "death"},
                                   {Mishap::Kind::lost_press, "lost press"},
                                   {Mishap::Kind::stop, "left or restarted"}}) {
    pen.mark(kind, at + Vec2{6, 6});
    pen.write(name, at + Vec2{16, 0}, colors::cream);
    at.x += pen.width(name) + 28;
  }
  pen.write("brighter path: more often", at, colors::cream);
}

}  // namespace

void save_review_picture(const std::shared_ptr<const Stage>& stage, const Tuning& tuning,
                         const std::vector<Playthrough>& runs, const Path& assets,
                         const Path& file) {
  // The rooms go one under another. The target takes its size from a level, so make one that large.
  Level whole{.file = stage->level.file,
              .grid = {.width = least_width, .height = heading_height - room_gap},
              .tile_pixels = {1, 1}};
  std::vector<RoomFrame> frames;
  for (int room = 0; room < stage->room_count(); ++room) {
    const Level& level = stage->room(room).level;
    const Vec2 size = level.bounds().size() * level.tile_pixels;
    const SDL_Rect rect{0, whole.grid.height + room_gap, static_cast<int>(size.x),
                        static_cast<int>(size.y)};
    frames.push_back({room, level, rect});
    whole.grid.width = std::max(whole.grid.width, rect.w);
    whole.grid.height = rect.y + rect.h;
  }
  const OffscreenTarget target(whole);
  Scene scene(target.renderer(), assets);
  const ReviewPen page(target.renderer(), scene.font(), whole.bounds().size());
  page.fill(whole.bounds(), colors::ink);
  draw_review_heading(page, runs);

  std::map<int, std::vector<TroubleSpot>> spots;
  for (const Mishap::Kind kind : all_mishap_kinds) {
    for (TroubleSpot& spot : trouble_spots(runs, kind))
      spots[spot.room()].push_back(std::move(spot));
  }
  for (const RoomFrame& frame : frames) {
    SDL_RenderSetViewport(&target.renderer(), &frame.rect);
    scene.draw_whole(World(stage, tuning, {.room = stage->room(frame.room).name}));
    const ReviewPen pen(target.renderer(), scene.font(), frame.size());
    pen.fill({{}, frame.size()}, faded(colors::ink, 0.65F));
    draw_review_paths(pen, frame, runs);
    draw_review_marks(pen, frame, spots[frame.room]);
  }
  warn(scene.art().warnings);
  target.save(file);
}
