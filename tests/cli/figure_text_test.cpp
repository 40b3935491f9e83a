#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {

namespace {

const std::string japanese_font = "/usr/share/fonts/opentype/ipafont-gothic/ipagp.ttf";

Image figure(const Sandbox& box, const std::string& words) {
  box.ok("hazumi render " + words + " -o figure.png");
  return box.image("figure.png");
}

int pixels_of(const Image& image, Color color) {
  return static_cast<int>(std::ranges::count(image.pixels(), color));
}

}  // namespace

TEST_CASE("a label's fields are the varied and the live values") {
  const Sandbox box;
  const std::string pair = "ball --vary ball.vx=1,2.5 --grid 2 --at 4 --label ";
  CHECK(figure(box, pair + "'{ball.vx} at {tick} {{x}}'") ==
        figure(box, pair + "'1 at 4 {{x}}' --label '2.5 at 4 {{x}}'"));
  CHECK(figure(box, pair + "'{tick:.1f}'") == figure(box, pair + "4.0,4.0"));
  CHECK(figure(box, pair + "a,b") == figure(box, pair + "a --label b"));
  CHECK(figure(box, pair + "''").cropped({0, 0, 600, 360}) ==
        figure(box, "ball --set ball.vx=1 --at 4 --crop 0,0,600,360"));
  CHECK_THAT(box.refusal("hazumi render " + pair + "'{ball.vz}' -o a.png"), has("ball.vz"));
  CHECK_THAT(box.refusal("hazumi render " + pair + "a,b,c -o a.png"), has("3 panels"));
}

TEST_CASE("a note shows from its first tick to its last") {
  const Sandbox box;
  box.ok(
      "hazumi render ball --to 5 -o plain && hazumi render ball --to 5 --note '2:4:a: b' -o noted");
  std::string shown;
  for (const std::string& name : box.files("plain")) {
    shown += box.image("plain/" + name) == box.image("noted/" + name) ? '-' : '#';
  }
  CHECK(shown == "-###-");
  CHECK_THAT(box.run("hazumi render ball --to 5 --note 6:9:late -o a.gif").err,
             has("'late' never shows"));
}

TEST_CASE("text is set in outlines where the pixel font will not do") {
  const Sandbox box;
  const Image plain = figure(box, "ball --at 1");
  const auto plate = [&](const std::string& words) {
    const Image image = figure(box, "ball --at 1 " + words);
    return bounds_where(image.bounds(),
                        [&](int x, int y) { return image.at(x, y) != plain.at(x, y); });
  };
  CHECK(box.run("hazumi render ball -q --caption 'Été à Łódź' -o a.png").err.empty());
  CHECK(box.run("hazumi render ball -q --caption 弾み --font " + japanese_font + " -o a.png")
            .err.empty());
  // Each of those is one em wide.
  CHECK(plate("--text-size 40 --font " + japanese_font + " --caption 弾弾弾").width() -
            plate("--text-size 40 --font " + japanese_font + " --caption 弾").width() ==
        80);
  CHECK(plate("--caption Hello --text-size 48").height() ==
        2 * plate("--caption Hello --text-size 24").height());
  box.write("bad.ttf", "not a font");
  box.ok("hazumi render ball --caption $'not UTF-8: \\x8a' -o a.png");
  CHECK_THAT(box.refusal("hazumi render ball --caption a --font bad.ttf -o b.png"), has("bad.ttf"));
}

TEST_CASE("no text covers a label or the keys") {
  const Sandbox box;
  for (const std::string place : {"y=30", "y=179 --set player.x=30"}) {
    const std::string scene =
        "player --set 'scene={width=200, height=180}' --set level.floor=false --keys '9 left jump' "
        "--at 1 --label Label --set player." +
        place + " --overlay keys";
    const Image alone = figure(box, scene);
    const Image crowded = figure(box, scene + ",state --note 1:1:Note");
    const Rect label =
        bounds_where({0, 0, 200, 8}, [&](int x, int y) { return alone.at(x, y) == colors::ink; });
    REQUIRE_FALSE(label.empty());
    CHECK(crowded.cropped(label) == alone.cropped(label));
    REQUIRE(pixels_of(alone, rgb(0xffc53d)) > 0);
    CHECK(pixels_of(crowded, rgb(0xffc53d)) == pixels_of(alone, rgb(0xffc53d)));
  }
}

TEST_CASE("a graph lies under the picture, and its playhead moves") {
  const Sandbox box;
  box.ok(
      "hazumi render ball --to 60 --graph ball.y -o graphed && hazumi render ball --to 60 -o "
      "plain");
  const auto playhead = [&](const std::string& name) {
    const Image image = box.image("graphed/" + name);
    CHECK(image.cropped({0, 0, 640, 360}) == box.image("plain/" + name));
    const int y = 415;  // above the curve
    return bounds_where({0, y, 640, y + 1},
                        [&](int x, int) { return image.at(x, y) == colors::ink; })
        .left;
  };
  const int start = playhead("00001.png");
  CHECK_THAT(playhead("00031.png") - start, near((playhead("00060.png") - start) * 30 / 59.0, 1));
  CHECK(playhead("00060.png") > 600);
}

TEST_CASE("marks span a jump's height and distance, even from the first tick") {
  const Sandbox box;
  const std::string jump = " player --keys 'right jump until landed' --set player.x=100 ";
  const auto measured = [&](const std::string& metric) {
    return std::stod(box.ok("hazumi sweep" + jump +
                            "--vary player.x=100 --no-header --metric player." + metric +
                            " | cut -d, -f3"));
  };
  const Image image = figure(box, jump + "--until landed --overlay marks");
  const auto is_mark = [&](int x, int y) { return image.at(x, y) == rgb(0xb3124f); };
  CHECK_THAT(270 - bounds_where(image.bounds(), is_mark).top, near(measured("jump_height"), 1.5));
  CHECK_THAT(bounds_where({0, 277, 640, 278}, is_mark).width(), near(measured("jump_distance"), 2));

  const Image large =
      figure(box, jump + "--until landed --overlay marks --crop 90,150,120,135 --scale 4");
  const auto is_in_rule = [&](int x, int y) { return large.at(x, y) == rgb(0xb3124f); };
  CHECK(bounds_where({100, 481, 101, 540}, is_in_rule).height() == 2);
}

TEST_CASE("a spaced strobe has its poses apart and its landings on the ground") {
  const Sandbox box;
  const Image strobe =
      figure(box, "ball --set ball.vx=4.4 --to 60 --set level.floor_color=transparent --strobe");
  CHECK(inked_bounds(strobe, colors::paper).bottom ==
        inked_bounds(
            figure(box, "ball --set ball.vx=4.4 --at 20 --set level.floor_color=transparent"),
            colors::paper)
            .bottom);
  CHECK(figure(box, "ball --to 60 --strobe --spacing 200") != figure(box, "ball --to 60 --strobe"));
}

}  // namespace hazumi::test
