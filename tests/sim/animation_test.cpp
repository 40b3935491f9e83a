#include "sim/base/strings.hpp"
#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

Scene walking(const std::string& clip) {
  return load("player", {"player.keys=99 right", "player.animations.walk=" + clip});
}

std::string cells(const Scene& scene, int ticks) {
  return join(rows_of(scene, ticks, {"player.frame"}), "");
}

}  // namespace

TEST_CASE("each mode plays its frames in its own order") {
  CHECK(cells(walking("{frames = [1, 2, 3], ticks = 1}"), 8) == "12312312");
  CHECK(cells(walking("{frames = [1, 2, 3], ticks = 1, mode = 'reverse'}"), 8) == "32132132");
  CHECK(cells(walking("{frames = [1, 2, 3], ticks = 1, mode = 'pingpong'}"), 8) == "12321232");
  CHECK(cells(walking("{frames = [4], ticks = 1, mode = 'pingpong'}"), 3) == "444");
  CHECK(cells(walking("{frames = [1, 2], ticks = [3, 1]}"), 8) == "11121112");
}

TEST_CASE("a clip played once holds its last frame and ends once") {
  const Scene scene = walking("{frames = [1, 2], ticks = 2, mode = 'once'}");
  CHECK(cells(scene, 7) == "1122222");
  CHECK(ticks_of(scene, 50, "player.animation_end") == std::vector{5});
}

TEST_CASE("a land clip plays through unless a jump cuts it short") {
  const auto dropped = [](const std::string& keys) {
    return load("player", {"player.y=269.9", "player.keys=" + keys,
                           "player.animations.land={frames = [6, 7], ticks = 2}"});
  };
  CHECK(cells(dropped("1"), 6) == "667711");
  CHECK(cells(dropped("2; 9 jump"), 4) == "6644");
}

TEST_CASE("a user's grid falls back on the clips that it has") {
  const Sandbox box;
  const auto with = [&](int count, Strings sets) {
    sets.push_back("player.sprite.image=" + box.write("s.png", cell_strip(count, 32)));
    sets.emplace_back("player.keys=1; 1 jump");
    const std::string all = cells(load("player", sets), 20);
    return std::string{all[0], all[1], all[19]};  // standing, rising, falling
  };
  CHECK(with(8, {}) == "145");
  CHECK(with(1, {}) == "000");
  CHECK(with(8, {"player.animations.jump.frames=7"}) == "177");
  CHECK(with(8, {"player.animations.stand.frames=2"}) == "222");
  CHECK_THAT(error_of([&] { with(8, {"player.animations.walk.frames=0,8"}); }),
             has("cell 8 is beyond the sheet"));
}

}  // namespace hazumi::test
