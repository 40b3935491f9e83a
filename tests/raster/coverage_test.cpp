#include "raster/vector/coverage.hpp"

#include <numbers>

#include "raster/canvas/surface.hpp"
#include "raster/vector/outline_fonts.hpp"
#include "raster/vector/stroke.hpp"
#include "sim/base/maths.hpp"
#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {
namespace {

constexpr Rect sheet{0, 0, 64, 64};

/// The area that coverage finds, in pixels.
double area_of(const Polylines& lines, FillRule rule = FillRule::non_zero) {
  Coverage coverage;
  coverage.find(Region(lines, rule, {}, sheet), sheet.top, sheet.bottom);
  double sum = 0;
  for (const CoveredSpan& span : coverage.spans()) {
    const uint8_t* levels = coverage.levels(span);
    for (int i = 0; i < span.length; ++i) sum += levels != nullptr ? levels[i] : span.level;
  }
  return sum / 255;
}

Path path_through(const std::vector<Vec2>& points) {
  Path path;
  for (const Vec2& point : points) path.line_to(point);
  return path;
}

std::vector<Vec2> scattered_points(Random& random, int count, double least, double most) {
  std::vector<Vec2> points(count);
  for (Vec2& point : points) point = {random.between(least, most), random.between(least, most)};
  return points;
}

auto near_area(double area) { return Catch::Matchers::WithinAbs(area, 0.25); }

}  // namespace

TEST_CASE("a filled triangle covers its exact area") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const std::vector<Vec2> p = scattered_points(random, 3, 0, 64);
    const double twice =
        (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[2].x - p[0].x) * (p[1].y - p[0].y);
    REQUIRE_THAT(area_of(path_through(p).lines()), near_area(std::abs(twice) / 2));
  }
}

TEST_CASE("overlaps count once by the non-zero rule and not at all by even-odd") {
  Path path;
  path.rect({10.5, 10.25, 30.5, 30.25});
  path.rect({20.75, 20.5, 40.75, 40.5});
  const double shared = 9.75 * 9.75;
  CHECK_THAT(area_of(path.lines()), near_area(800 - shared));
  CHECK_THAT(area_of(path.lines(), FillRule::even_odd), near_area(800 - 2 * shared));
}

TEST_CASE("caps, joins and dashes give a stroke its known area") {
  const auto area = [](const std::vector<Vec2>& points, const LineStyle& style) {
    return area_of(stroked(path_through(points).lines(), style, {}));
  };
  const std::vector<Vec2> slope{{10, 10}, {34, 42}};  // 40 long
  CHECK_THAT(area(slope, {6}), near_area(240));
  CHECK_THAT(area(slope, {6, LineCap::square}), near_area(276));
  CHECK_THAT(area(slope, {6, LineCap::round}), near_area(240 + 9 * std::numbers::pi));
  CHECK_THAT(area(slope, {.width = 6, .dashes = {7, 3}}), near_area(168));

  const std::vector<Vec2> corner{{10, 10}, {40, 10}, {40, 40}};
  CHECK_THAT(area(corner, {8}), near_area(480));
  CHECK_THAT(area(corner, {.width = 8, .join = LineJoin::bevel}), near_area(472));
  CHECK_THAT(area(corner, {.width = 8, .miter_limit = 1.4}), near_area(472));
  CHECK_THAT(area(corner, {.width = 8, .join = LineJoin::round}),
             near_area(464 + 4 * std::numbers::pi));
}

TEST_CASE("the fast ways to lay colours over pixels agree with the rule for one pixel") {
  Random random(2);
  for (int length = 1; length < 70; ++length) {
    std::vector<Color> under(length);
    std::vector<Color> sources(length);
    for (Color& color : under) color = premultiplied(random_color(random));
    for (Color& color : sources) color = premultiplied(random_color(random));
    std::vector<Color> by_one = under;
    std::vector<Color> by_each = under;
    lay_over(by_one, sources[0]);
    lay_over(by_each, sources.data());
    std::vector<uint8_t> levels(length);
    for (uint8_t& level : levels) level = random.below(256);
    std::vector<Color> by_levels = under;
    lay_over(by_levels, sources[0], levels.data());
    for (const Composite how : {Composite::lighter, Composite::multiply}) {
      std::vector<Color> start = under;
      for (Color& color : start) color.a = length % 2 == 0 ? 255 : color.a;
      std::vector<Color> mixed = start;
      composite_span(how, mixed, sources.data());
      for (int i = 0; i < length; ++i) REQUIRE(mixed[i] == composited(how, sources[i], start[i]));
    }
    for (int i = 0; i < length; ++i) {
      REQUIRE(by_one[i] == composited(Composite::source_over, sources[0], under[i]));
      REQUIRE(by_levels[i] ==
              composited(Composite::source_over, scaled(sources[0], levels[i]), under[i]));
      REQUIRE(by_each[i] == composited(Composite::source_over, sources[i], under[i]));
    }
  }
}

TEST_CASE("a surface that skips hidden and repeated work shows what drawing every mark does") {
  constexpr Rect page{0, 0, 3 * Tiling::tile_width - 5, 3 * Tiling::tile_height - 5};
  Random random(3);
  MarkPainter painter;
  std::vector<Mark> marks;
  for (int i = 0; i < 8; ++i) {
    Path path = path_through(scattered_points(random, 5, -8, 100));
    marks.push_back({Region(path.lines(), FillRule::non_zero, {40.0 * i, 0}, page),
                     {premultiplied(random_color(random))}});
  }
  marks[0] = {Region(to_box(page), page), {colors::paper}};
  marks[1].composite = Composite::destination_in;
  marks[2].composite = Composite::multiply;
  marks[3] = {Region({100.5, 20.5, 256, 70}, page), {colors::ink}};

  CanvasSurface surface(page.width(), page.height());
  Image plain(page.width(), page.height());
  std::vector<std::pair<TiledImage, Image>> pictures;
  for (int step = 0; step < 1000; ++step) {
    Mark mark = marks[random.below(3) == 0 ? 0 : random.below(marks.size())];
    mark.clip.area = page;
    painter.draw(plain, plain.bounds(), mark, page);
    surface.add(std::move(mark));
    if (random.below(3) == 0) pictures.emplace_back(surface.picture(), plain);
  }
  // Each picture stays what it was, in whichever order they are drawn.
  std::ranges::reverse(pictures);
  for (const auto& [picture, wanted] : pictures) REQUIRE(picture.part(page) == wanted);
}

TEST_CASE("a surface that shows another follows each of its changes") {
  constexpr Rect page{0, 0, 200, 100};
  Random random(5);
  CanvasSurface source(page.width(), page.height());
  CanvasSurface shown(page.width(), page.height());
  const Affine to_source{0.7, 0, 0, 0.9, 13.3, -4};
  for (int step = 0; step < 100; ++step) {
    const Box box = Box{0, 0, 3, 3} + Vec2{random.between(0, 200), random.between(0, 100)};
    source.add({Region(box, page),
                {premultiplied(random_color(random))},
                255,
                Composite::source_over,
                {page}});
    Mark mark{Region(to_box(page), page),
              {source.texture(), to_source, source.stamp()},
              255,
              Composite::copy,
              {page}};
    Image plain(page.width(), page.height());
    MarkPainter().draw(plain, page, mark, page);
    shown.add(std::move(mark), &source);
    REQUIRE(shown.picture().part(page) == plain);
  }
}

TEST_CASE("a convex shape is covered as any other is") {
  Random random(4);
  MarkPainter painter;
  int convex = 0;
  for (int round = 0; round < 1000; ++round) {
    const std::vector<Vec2> p = scattered_points(random, 3 + round % 4, -8, 72);
    Path path = round % 3 == 0 ? Path{} : path_through(p);
    if (round % 3 == 0) path.arc(p[0], p[1] * 0.2, p[2].x, p[2].y, random.between(-7, 7));
    std::array images{Image(64, 64), Image(64, 64)};
    for (Image& image : images) {
      const Mark mark{Region(path.lines(), static_cast<FillRule>(round / 4 % 2), {}, sheet),
                      {colors::ink}};
      convex += mark.region.is_convex ? 1 : 0;
      painter.draw(image, image.bounds(), mark, sheet);
      // With a second contour, which is empty, the path is no longer taken for a convex one.
      path.move_to({});
      path.line_to({});
    }
    REQUIRE(levels_apart(images[0], images[1]) <= 1);
  }
  CHECK(convex > 400);
}

TEST_CASE("a small disc is covered as the lines of its arc are, in any block") {
  Random random(5);
  MarkPainter painter;
  int discs = 0;
  for (int round = 0; round < 2000; ++round) {
    // Some have whole numbers, so that their points fall on the sides of pixels.
    const auto number = [&](double least, double most) {
      const double value = random.between(least, most);
      return round % 4 == 0 ? std::floor(value) : value;
    };
    const double radius = number(0, 17);
    Path path;
    path.arc({number(0, 64), number(0, 64)}, {radius, round % 3 == 0 ? number(0, 17) : radius},
             number(0, 2), number(0, 2), round % 5 == 0 ? -2 * pi : 2 * pi);
    if (round % 2 == 0) path.close();
    REQUIRE(path.lone_arc() != nullptr);
    const Mark fast{Region::of_arc(*path.lone_arc(), FillRule::non_zero, {}, sheet), {colors::ink}};
    const Mark plain{Region(path.lines(), FillRule::non_zero, {}, sheet), {colors::ink}};
    discs += fast.region.disc ? 1 : 0;
    std::array images{Image(64, 64), Image(64, 64)};
    for (const int top : {0, 32}) {
      painter.draw(images[0], sheet, fast, Rect::sized(0, top, 64, 32));
    }
    painter.draw(images[1], sheet, plain, sheet);
    REQUIRE(images[0] == images[1]);
  }
  CHECK(discs > 1500);
}

// Were the distribution to redraw a letter, every golden with text in it would change.
TEST_CASE("the Liberation fonts have the expected outlines") {
  REQUIRE(liberation_files().size() == 12);
  uint64_t hash = 0;
  const auto mix = [&](double ems) { hash = hash * 1'000'003 + static_cast<int64_t>(ems * 4096); };
  for (const EmbeddedFile& file : liberation_files()) {
    const auto face = Typeface::open(file.bytes);
    for (char32_t character = U' '; character <= U'ž'; ++character) {
      const Typeface::Glyph& glyph = face->glyph(character);
      mix(glyph.advance);
      for (const auto& step : glyph.steps) {
        for (const Vec2& point : step.points) mix(point.x * 3 + point.y);
      }
    }
  }
  CHECK(hash == 0x9fbe382abffafbdU);
}

}  // namespace hazumi::test
