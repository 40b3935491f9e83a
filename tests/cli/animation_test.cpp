#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/ffmpeg.hpp"
#include "tests/support/pictures.hpp"

namespace hazumi::test {
namespace {

/// Renders to `file` and to PNG frames in one run, and returns how far ffmpeg's reading of the
/// former ever is from the frame that should be showing.
int levels_from_frames(const std::string& file, const std::string& scene, int fps, int ticks,
                       const std::string& framing = "") {
  const Sandbox box;
  box.ok(fmt::format("hazumi render {} {} --set scene.fps={} --ticks {} -o f -o {}", scene, framing,
                     fps, ticks, file));
  const std::vector<DecodedFrame> frames = decode_with_ffmpeg(box, file);
  CHECK_THAT(total_seconds(frames), near(1.0 * ticks / fps, 0.0051));
  int worst = 0;
  const bool drops = file.ends_with(".gif") && fps > 50;
  const std::string landings = box.ok(fmt::format(
      "echo; hazumi trace {} --ticks {} --columns tick,events | sed -n 's/,.*land.*//p'", scene,
      ticks));
  for (int i = 0; i < (drops ? ticks * 50 / fps : ticks); ++i) {
    const double time = drops ? (i + 0.5) / 50 : (i + 0.5) / fps;
    int tick = 1 + (drops ? i * fps / 50 : i);
    for (int dropped = tick + 1; drops && dropped <= (i + 1) * fps / 50; ++dropped) {
      if (landings.find(fmt::format("\n{}\n", dropped)) != std::string::npos) tick = dropped;
    }
    worst = std::max(
        worst, levels_apart(frame_at(frames, time), box.image(fmt::format("f/{:05}.png", tick))));
  }
  return worst;
}

const std::string small_ball = "ball --set scene.width=200 --set scene.height=170";
const std::string small_player = "player --set scene.width=200 --set scene.height=172";
const std::string clear = " --set scene.background=transparent";

}  // namespace

TEST_CASE("a GIF of few colours is lossless and on time at any speed") {
  for (const int fps : {7, 30, 50, 60, 144}) {
    CHECK(levels_from_frames("a.gif", small_player, fps, 90) == 0);
  }
}

TEST_CASE("a GIF of the ball is within 4 levels") {
  CHECK(levels_from_frames("a.gif", small_ball, 50, 240) <= 4);
  CHECK(levels_from_frames("a.gif", small_ball + " --set ball.color=#d02040", 60, 120,
                           "--scale 2") <= 4);
}

TEST_CASE("a GIF on a transparent background leaves no trails") {
  CHECK(levels_from_frames("a.gif", small_player + clear, 50, 240) == 0);
  CHECK(levels_from_frames("a.gif", small_player + clear, 25, 240, "--crop 80,0,40,120") == 0);
}

TEST_CASE("an APNG is exact in time and colour") {
  CHECK(levels_from_frames("a.apng", small_ball, 60, 90) == 0);
  CHECK(levels_from_frames("a.apng", small_ball + clear, 90, 90) == 0);
  CHECK(levels_from_frames("a.apng", small_player, 60, 240) == 0);
}

TEST_CASE("a fast APNG drops frames so that a browser plays it on time") {
  const Sandbox box;
  for (const auto& [fps, stride] : {std::pair{91, 2}, {120, 2}, {240, 3}}) {
    const Result result = box.run(fmt::format(
        "hazumi render ball --set scene.fps={} --to 13 --crop 0,200,90,160 -o f -o a.apng", fps));
    CHECK_THAT(result.err, has("the APNG drops frames"));
    const std::vector<DecodedFrame> frames = decode_with_ffmpeg(box, "a.apng");
    CHECK_THAT(total_seconds(frames), near(13.0 / fps, 1e-4));
    REQUIRE(std::ssize(frames) == 13 / stride);
    for (size_t i = 0; i < frames.size(); ++i) {
      CHECK(frames[i].seconds >= 0.011);
      CHECK(levels_apart(frames[i].image, box.image(fmt::format("f/{:05}.png", 1 + i * stride))) ==
            0);
    }
  }
}

TEST_CASE("an animation that drops frames keeps a landing and PNG files keep their ticks") {
  const Sandbox box;
  const std::string scene = "ball --set ball.x=100 --set ball.vx=0 --set ball.restitution=1 ";
  REQUIRE(box.ok("hazumi trace " + scene +
                 "--ticks 70 --columns tick,events | sed 1,21d | grep land") == "60,ball.land\n");
  const std::string render = "hazumi render " + scene + "--crop 50,200,100,160 ";
  box.ok(render + "--at 60 -o landing.png");
  const auto shows_landing = [&](const std::string& name) {
    return std::ranges::any_of(decode_with_ffmpeg(box, name), [&](const DecodedFrame& frame) {
      return levels_apart(frame.image, box.image("landing.png")) <= 4;
    });
  };
  for (const char* flags : {"--from 21 --to 60", "--from 25 --to 70", "--from 51 --to 70 --every 4",
                            "--from 51 --to 70 --set scene.fps=120"}) {
    INFO(flags);
    box.ok(render + flags + " -j 3 -o a.gif -o a.apng");
    CHECK(shows_landing("a.gif"));
    CHECK(shows_landing("a.apng"));
  }
  box.ok(render + "--from 51 --to 62 --every 4 -o a.gif -o shared && " + render +
         "--from 51 --to 62 --every 4 -o alone && hazumi diff alone shared");
  CHECK(box.files("shared") == std::vector<std::string>{"00051.png", "00055.png", "00059.png"});
}

TEST_CASE("an APNG goes whole through a pipe") {
  Sandbox().ok(R"(r() { hazumi render ball --to 30 "$@"; }; r -o file.apng && mkfifo pipe.apng
    cat pipe.apng >piped & r -o pipe.apng && wait $! && cmp piped file.apng
    ln -s /dev/stdout out.apng && r -o out.apng | cmp - file.apng)");
}

TEST_CASE("Y4M has the same frames but for the rounding of its colours") {
  CHECK(levels_from_frames("a.y4m", small_player, 60, 60, "--crop 0,0,199,169") <= 2);
}

TEST_CASE("equal frames are merged however long they last") {
  const Sandbox box;
  box.ok("hazumi render player --keys '1' --ticks 300 -o a.gif -o a.apng");
  CHECK(decode_with_ffmpeg(box, "a.gif").size() == 1);
  CHECK(decode_with_ffmpeg(box, "a.apng").size() == 1);
  box.ok("hazumi render player --keys '1' --ticks 70000 --every 1000 -o a.gif -o a.apng");
  CHECK_THAT(total_seconds(decode_with_ffmpeg(box, "a.gif")), near(70'000 / 60.0, 0.01));
  CHECK_THAT(total_seconds(decode_with_ffmpeg(box, "a.apng")), near(70'000 / 60.0, 0.01));
}

TEST_CASE("an animation loops as asked") {
  const Sandbox box;
  box.ok("hazumi render ball --to 3 -o a.gif -o a.apng");
  CHECK_THAT(box.read("a.gif"), has(std::string("NETSCAPE2.0\3\1\0\0", 15)));
  CHECK_THAT(box.read("a.apng"), has(std::string("acTL\0\0\0\3\0\0\0\0", 12)));
  box.ok("hazumi render ball --to 3 --loop once -o a.gif -o a.apng");
  CHECK_THAT(box.read("a.gif"), !has("NETSCAPE"));
  CHECK_THAT(box.read("a.apng"), has(std::string("acTL\0\0\0\3\0\0\0\1", 12)));
  box.ok("hazumi render ball --to 3 --loop 4 -o a.gif -o a.apng");
  CHECK_THAT(box.read("a.gif"), has(std::string("NETSCAPE2.0\3\1\3\0", 15)));  // three more times
  CHECK_THAT(box.read("a.apng"), has(std::string("acTL\0\0\0\3\0\0\0\4", 12)));
}

TEST_CASE("outputs are the same shared or alone and on any number of threads") {
  Sandbox().ok(R"(r() { hazumi render ball --to 70 --crop 0,180,200,180 --overlay trail "$@"; }
    r -j 7 -o a.gif -o a.apng -o - >a.y4m
    for kind in gif apng y4m; do r -j 1 -o b.$kind && cmp a.$kind b.$kind || exit 1; done)");
}

TEST_CASE("a long render shows the time left on a terminal only") {
  const Sandbox box;
  const std::string command =
      "timeout 2 hazumi render ball --set ball.restitution=1 --scale 4 --ticks 1000000 -o a.gif";
  CHECK_THAT(box.run("TERM=xterm script -qc '" + command + "' /dev/null").out,
             has("% ") && has(" left"));
  CHECK(box.run(command).err.empty());
}

}  // namespace hazumi::test
