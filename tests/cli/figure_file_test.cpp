#include "tests/support/check.hpp"
#include "tests/support/ffmpeg.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {

TEST_CASE("a narrower picture takes the mean of each area") {
  const Sandbox box;
  box.ok(
      "hazumi render showcase --to 20 -o big && hazumi render showcase --to 20 --width 320 -o "
      "small -o a.apng");
  const Image big = box.image("big/00020.png");
  Image wanted(320, 180);
  for (int i = 0; i < 320 * 180; ++i) {
    const auto mean = [&](uint8_t Color::*channel) {
      int sum = 2;
      for (int corner = 0; corner < 4; ++corner) {
        sum += big.at(i % 320 * 2 + corner % 2, i / 320 * 2 + corner / 2).*channel;
      }
      return static_cast<uint8_t>(sum / 4);
    };
    wanted.pixels()[i] = {mean(&Color::r), mean(&Color::g), mean(&Color::b), 255};
  }
  CHECK(levels_apart(box.image("small/00020.png"), wanted) == 0);
  CHECK(levels_apart(decode_with_ffmpeg(box, "a.apng").back().image, wanted) == 0);
  CHECK_THAT(box.refusal("hazumi render ball --width 641 -o a.gif"), has("would enlarge"));
}

TEST_CASE("an animation made to fit keeps its time, and says what it gave up") {
  const Sandbox box;
  const std::string render = "hazumi render showcase -q --to 120 -o a.gif --max-size ";
  CHECK(box.run(render + "8MB").err.empty());
  CHECK_THAT(box.run(render + "150kB").err, has("frame rate") && has("size ("));
  CHECK(box.read("a.gif").size() <= 150'000);
  CHECK_THAT(total_seconds(decode_with_ffmpeg(box, "a.gif")), near(2, 0.011));
  CHECK_THAT(box.refusal(render + "200"), has("cannot be made to fit"));
  CHECK_THAT(box.refusal(render + "big"), has("such as 8MB"));
}

TEST_CASE("a sheet's gutters are in its atlas") {
  const Sandbox box;
  box.ok("hazumi render ball --to 5 --crop 0,190,60,50 --sheet --gutter 3 -o a.png -o f");
  CHECK_THAT(box.read("a.json"), has(R"("x": 63, "y": 53, "w": 60, "h": 50)"));
  CHECK(box.image("a.png").cropped(Rect::sized(63, 53, 60, 50)) == box.image("f/00005.png"));
  CHECK(box.image("a.png").at(61, 0).a == 0);
}

TEST_CASE("a [render] table is its flags, and typed ones override it") {
  const Sandbox box;
  box.write("figures/a.toml",
            "extends = 'ball'\n[render]\noutput = 'a.gif'\nto = 20\ncrop = [0, 200, 99, 99]\nspeed "
            "= 0.5\n"
            "grid = 2\nlabel = ['a, b', 'c']\nvary = { 'ball.vx' = [1, 2] }\n");
  const std::string flags =
      "hazumi render ball --crop 0,200,99,99 --grid 2 --label 'a, b' --label c --vary ball.vx=1,2 ";
  box.ok("hazumi render figures/a.toml && " + flags +
         "--to 20 --speed 0.5 -o b.gif && cmp figures/a.gif b.gif");
  box.ok("hazumi render figures/a.toml --at 9 -o c.png && " + flags +
         "--at 9 -o d.png && cmp c.png d.png");
  box.ok("hazumi trace figures/a.toml");

  const auto refusal = [&](const std::string& line) {
    box.write("bad.toml", "extends = 'ball'\n[render]\n" + line);
    return box.refusal("hazumi render bad.toml");
  };
  CHECK_THAT(refusal("output = 'a.gif'\nsped = 2"),
             has("bad.toml:4") && has("did you mean 'speed'?"));
  CHECK_THAT(refusal("output = 'a.gif'\nspeed = 0"), has("bad.toml:4"));
  CHECK_THAT(refusal("output = '../a.gif'"), has("only under its own folder"));
  CHECK_THAT(refusal("output = 'a.gif'\nallow_run = true"), has("only on the command line"));
}

TEST_CASE("watching runs again for the game's source, and outlives an error") {
  const Sandbox box;
  box.write("a.js",
            "import { x } from './b.js'; export default () => () => { globalThis.x = x; };");
  box.write("b.js", "export const x = 11;");
  CHECK(
      box.ok(
          R"sh(touch err; timeout 90 hazumi trace a.js --probe x --ticks 1 --no-header --watch >out 2>err &
      await() { until [ "$(grep -c watching err)" = "$1" ]; do kill -0 $! || exit 1; sleep 0.05; done; }
      await 1; echo 'export const x = ;' >b.js
      await 2; echo 'export const x = 222;' >b.js
      await 3; kill $!; wait; grep -q error: err && cat out)sh") == "1,11\n1,222\n");
}

}  // namespace hazumi::test
