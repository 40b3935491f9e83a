#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/ffmpeg.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {

TEST_CASE("a strobe shows each chosen tick with the last at full strength") {
  const Sandbox box;
  box.ok(
      "hazumi render ball --set ball.vx=10 --set ball.gravity=0 --from 5 --to 15 --every 5 "
      "--strobe -o s.png");
  const Image strobe = box.image("s.png");
  CHECK(strobe.at(172, 216) == colors::ink);
  CHECK(strobe.at(122, 216).r < strobe.at(72, 216).r);
  CHECK(strobe.at(72, 216).r < colors::paper.r);
  CHECK(strobe.at(97, 216) == colors::paper);
}

TEST_CASE("a sheet holds the frames where its atlas says") {
  const Sandbox box;
  box.ok("hazumi render ball --to 5 --crop 0,190,60,50 --sheet -o 'a \"b.png' -o f");
  CHECK_THAT(box.read("a \"b.json"),
             has(R"("a \"b_00005": {"frame": {"x": 60, "y": 50, "w": 60, "h": 50})") &&
                 has(R"("image": "a \"b.png")"));
  CHECK(box.image("a \"b.png").cropped(Rect::sized(60, 50, 60, 50)) == box.image("f/00005.png"));
  CHECK_THAT(box.refusal("hazumi render ball --ticks 9999 --sheet -o s.png"), has("too large"));
}

TEST_CASE("a clip is one cycle in place") {
  const Sandbox box;
  box.ok("hazumi render player --clip player.walk --set scene.background=transparent -o w.apng");
  box.ok("cp \"$ROOT\"/sim/scenes/player.png .");
  const Image art = box.image("player.png");
  const std::vector<DecodedFrame> frames = decode_with_ffmpeg(box, "w.apng");
  const std::vector cells{0, 1, 2, 1};
  REQUIRE(frames.size() == cells.size());
  for (size_t i = 0; i < cells.size(); ++i) {
    CHECK(levels_apart(frames[i].image, art.cropped(Rect::sized(32 * cells[i], 0, 32, 32))) == 0);
    CHECK_THAT(frames[i].seconds, near(8 / 60.0, 1e-4));
  }
  box.ok(
      "hazumi render player --clip player.walk --vary player.animations.walk.ticks=2,3 --grid 2 -o "
      "both");
  CHECK(box.files("both").size() == 24);
  CHECK_THAT(box.refusal("hazumi render player --clip player.wlak -o a.gif"),
             has("did you mean 'player.walk'?"));
}

TEST_CASE("each overlay draws in its own place") {
  const Sandbox box;
  const std::string render = "hazumi render player --keys '30 right' --at 30 ";
  box.ok(render + "-o plain.png");
  const Image plain = box.image("plain.png");
  const auto touched = [&](const std::string& flags) {
    box.ok(render + "-o a.png " + flags);
    const Image image = box.image("a.png");
    return bounds_where(image.bounds(),
                        [&](int x, int y) { return image.at(x, y) != plain.at(x, y); });
  };
  CHECK(touched("--overlay body") == Rect{382, 241, 401, 271});  // the feet are at 391.52
  CHECK(touched("--overlay trail").left == 318);
  CHECK(touched("--overlay velocity").right == 416);
  CHECK(touched("--overlay keys").top == 330);
  CHECK(touched("--overlay state").top < 242);
  CHECK(touched("--caption Hello").bottom == 32);
}

TEST_CASE("a character that the font lacks is named") {
  const Sandbox box;
  const Result result = box.run("hazumi render ball -q --caption '弾 {0} %s 弾' -o a.png");
  CHECK(result.status == 0);
  CHECK(result.err ==
        "hazumi: warning: no font has '弾' (U+5F3E), so a box stands in; name one that does with "
        "--font\n");
}

TEST_CASE("a flag that would do nothing is refused") {
  const Sandbox box;
  for (const char* flags :
       {"--loop once -o f", "--strobe -o a.gif", "--sheet -o f", "--clean -o a.gif",
        "--strobe --sheet -o a.png", "--clip player.walk --keys 1 -o a.gif"}) {
    CHECK_THAT(box.refusal(fmt::format("hazumi render player {}", flags)), has("error: "));
  }
}

}  // namespace hazumi::test
