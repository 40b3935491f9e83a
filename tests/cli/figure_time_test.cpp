#include "raster/output/seam.hpp"
#include "tests/support/check.hpp"
#include "tests/support/ffmpeg.hpp"
#include "tests/support/guests.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {

TEST_CASE("slow motion and a pause give each format its true length") {
  const Sandbox box;
  box.ok(
      "hazumi render ball --to 30 --crop 0,190,80,120 --speed 0.25 --pause 15 -o a.gif -o a.apng "
      "-o a.y4m -o f");
  for (const char* name : {"a.gif", "a.apng", "a.y4m"}) {
    const std::vector<DecodedFrame> frames = decode_with_ffmpeg(box, name);
    CHECK_THAT(total_seconds(frames), near(45 / 60.0 * 4, 0.011));
    CHECK(levels_apart(frame_at(frames, 9.5 / 15), box.image("f/00010.png")) <= 2);
    CHECK(levels_apart(frame_at(frames, 2.9), box.image("f/00030.png")) <= 2);
  }
  CHECK(box.files("f").size() == 30);
  CHECK_THAT(box.refusal("hazumi render ball --speed 2 -o g"), has("is for an animation"));
}

TEST_CASE("a render ends on the tick of its condition") {
  const Sandbox box;
  const std::string player = " player --keys '5; 99 jump' ";
  const std::string landing =
      box.ok("hazumi trace" + player + "--columns tick,events | grep -m1 land | cut -d, -f1");
  box.ok("hazumi render" + player + "--until landed -o f");
  CHECK(std::ssize(box.files("f")) == std::stoi(landing));
  CHECK_THAT(box.run("hazumi render" + player + "--until 'player.x > 9999' -o a.png").err,
             has("warning"));
  CHECK_THAT(box.refusal("hazumi render player --until 'player.z > 1' -o a.gif"), has("player.z"));
}

TEST_CASE("a span that waits lasts as long as each run needs") {
  const Sandbox box;
  const auto turn = [&](const std::string& gravity) {
    return box.ok(
        "hazumi trace player --keys 'right jump until landed; 3 left' --set player.gravity=" +
        gravity + " --columns events,player.left | grep -A1 -m1 land");
  };
  CHECK(turn("0.3") == "player.land,0\n,1\n");
  CHECK(turn("0.9") == "player.land,0\n,1\n");
  const std::string sweep =
      "hazumi sweep player --keys 'right jump until landed; 9 left' --vary player.gravity=0.3,0.9 "
      "--metric 'max(player.x)' ";
  CHECK(box.ok(sweep + "| cut -d, -f3") ==
        box.ok(sweep + "--metric 'max(camera.x)' | cut -d, -f3"));
  CHECK(Walker().ok("hazumi trace game.toml --allow-run --keys 'right until player.x >= 7' "
                    "--columns player.x | tail -1") == "8\n");
}

TEST_CASE("a loop is the shortest stretch that shows all that recurs") {
  const auto loop_in = [](const std::vector<size_t>& pictures) { return find_loop(pictures); };
  CHECK(loop_in({8, 9, 1, 2, 3, 1, 2, 3, 1, 2, 3}) == Loop{2, 5});
  CHECK(loop_in({1, 2, 1, 2, 1, 3, 1, 2, 1, 2, 1, 3}) == Loop{0, 6});
  CHECK_FALSE(loop_in({1, 2, 3, 4, 5, 6, 7}));
  CHECK_FALSE(loop_in({1, 2, 3, 3, 3, 3, 3, 3}));
}

TEST_CASE("a seamless render runs on into its own first frame") {
  const Sandbox box;
  box.write("a.js",
            "export default (c) => { let t = 0; return () => { c.clearRect(0, 0, 640, 360);"
            "c.fillRect(++t < 6 ? 100 + t : t % 17, 0, 3, 3); }; };");
  CHECK_THAT(box.run("hazumi render a.js --seamless -o a.gif").err, has("--from 6 --to 22"));
  CHECK_THAT(
      box.refusal("hazumi render player --keys '9999 right' --set level.walls=false --set "
                  "camera.follow=player --overlay state --ticks 90 --to 90 --seamless -o b.gif"),
      has("does not loop"));
}

TEST_CASE("a trace can be a stretch of each variant, with the shake") {
  const Sandbox box;
  CHECK(
      box.ok("hazumi trace ball --vary ball.vx=1,2 --from 3 --to 4 --columns "
             "tick,ball.vx,camera.shake_x") ==
      "run,set.ball.vx,tick,ball.vx,camera.shake_x\n1,1,3,1,0\n1,1,4,1,0\n2,2,3,2,0\n2,2,4,2,0\n");
}

}  // namespace hazumi::test
