#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

TEST_CASE("the reference traces are matched to the last bit") {
  const Sandbox box;
  box.ok("cp \"$ROOT\"/tests/reference/* .");
  for (const auto& [file, arguments] : std::vector<std::pair<std::string, std::string>>{
           {"ball.csv", "ball --ticks 300"},
           {"ball-classic.csv", "ball-classic --ticks 600"},
           {"ball-classic-small.csv",
            "ball-classic --ticks 400 --set scene.width=200 --set scene.height=240 "
            "--set ball.restitution=0.95 --set ball.squash.depth=0.8"},
           {"player-tour.csv", "player-classic -i player-tour.keys"},
           {"player-mash.csv", "player-classic -i - <player-mash.keys"}}) {
    box.ok(fmt::format("hazumi trace {1} --columns $(head -n 1 {0}) | cmp - {0}", file, arguments));
  }
}

TEST_CASE("the reference frames are matched within 2 levels") {
  const Sandbox box;
  box.ok("cp \"$ROOT\"/tests/reference/*.png . && hazumi render ball-classic -o out");
  for (const std::string name : {"00019.png", "00020.png", "00036.png", "00232.png"}) {
    CHECK(levels_apart(box.image("out/" + name), box.image("ball-classic-" + name)) <= 2);
  }
}

}  // namespace hazumi::test
