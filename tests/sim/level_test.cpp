#include <fmt/format.h>

#include "sim/core/terrain/collision.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/playing.hpp"

namespace hazumi::test {
namespace {

std::string random_tiles(Random& random, int columns, int rows) {
  std::string text;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      text += row == rows - 1 ? '#' : "#=......"[random.below(8)];
    }
    text += '\n';
  }
  return text;
}

/// Whether a box overlaps a solid tile, found by looking at every one.
bool meets_solid(const Level& level, const Box& box) {
  for (int row = 0; row < level.grid().rows; ++row) {
    for (int column = 0; column < level.grid().columns; ++column) {
      if (level.tile(column, row) == Solidity::solid &&
          overlap(grown(box, -1e-9), level.grid().box_of(column, row))) {
        return true;
      }
    }
  }
  return false;
}

Scene on_tiles(const std::string& tiles, Strings sets) {
  sets.insert(sets.begin(), {"level.tiles=" + tiles, "player.keys=1"});
  return load("player", sets);
}

}  // namespace

TEST_CASE("flat tiles give the floor line's trace to the bit") {
  Random random(21);
  for (int round = 0; round < 40; ++round) {
    const int size = std::array{5, 8, 16, 20, 32}[random.below(5)];
    const int rows = 320 / size;
    std::string tiles;
    for (int row = 0; row <= rows; ++row) {
      tiles += std::string(640 / size, row == rows ? '#' : '.') + '\n';
    }
    const std::string scene = std::array{"player", "ball", "ball-classic"}[round % 3];
    Strings sets = scene == "player"
                       ? Strings{"player.keys=" + random_keys(random, 400, "LRJD"),
                                 fmt::format("player.width={}", random.between(1, 40)),
                                 fmt::format("player.gravity={}", random.between(0.05, 3)),
                                 fmt::format("player.max_speed={}", random.between(1, 30))}
                       : Strings{fmt::format("ball.radius={}", random.between(1, 21)),
                                 fmt::format("ball.vx={}", random.between(-40, 40)),
                                 fmt::format("ball.gravity={}", random.between(0.05, 9)),
                                 fmt::format("ball.squash.recovery={}", random.unit())};
    sets.emplace_back("level.floor=320");
    const Strings on_line = rows_of(load(scene, sets), 400);
    sets.insert(sets.end(), {"level.tiles=" + tiles, fmt::format("level.tile_size={}", size)});
    const Scene tiled = load(scene, sets);
    REQUIRE(!tiled.params().level.floor);
    REQUIRE(rows_of(tiled, 400) == on_line);
  }
}

TEST_CASE("no body ends a tick in a solid or passes through one at any speed") {
  Random random(22);
  for (int round = 0; round < 60; ++round) {
    const double speed = std::array{3, 30, 3000}[round % 3];
    const auto up_to = [&](double most) { return random.between(0.1, most); };
    const Scene scene = on_tiles(
        random_tiles(random, 14, 10),
        {"player.keys=" + random_keys(random, 200, "LRJDX"), "player.air_jumps=9",
         fmt::format("player={{x={}, y={}, width={}, height={}, max_speed={}, acceleration={}, "
                     "jump_speed={}, gravity={}}}",
                     up_to(224), up_to(160), up_to(30), up_to(30), up_to(speed), up_to(speed),
                     up_to(speed), up_to(speed / 5)),
         fmt::format("player.corner_correction={}", round % 2 * 6),
         fmt::format("ball={{kind='ball', x={}, y={}, radius={}, vx={}, vy={}, restitution=1}}",
                     up_to(224), up_to(160), up_to(9), up_to(speed), up_to(speed))});
    const Level& level = *scene.content->level;
    for (Playing run(scene); run.tick() < 200;) {
      const State before = run.world().state;
      run.step();
      for (size_t i = 0; i < 2; ++i) {
        const Extents extents = extents_of(scene.params().actors[i]);
        const Body& was = before.actors[i].body;
        const Body& is = run.world().state.actors[i].body;
        const Box turn = box_at({was.x, is.y}, extents);
        const bool nudged = i == 0 && round % 2 == 1;
        REQUIRE(!meets_solid(level, box_at(is.position(), extents)));
        REQUIRE((nudged || !(meets_solid(level, enclosing(box_at(was.position(), extents), turn)) ||
                             meets_solid(level, enclosing(turn, box_at(is.position(), extents))))));
        REQUIRE(!is.fallen);
      }
    }
  }
}

TEST_CASE("a move says where it ended and what stopped it") {
  const Level level({{}, {16, 16}, 2, 2}, {{}, {}, {}, Solidity::solid}, {{{-20, -20, -10, 40}}});
  const Terrain terrain{
      .floor = 100, .walls = true, .left_wall = -50, .right_wall = 60, .level = &level};
  const Extents size{2, 6, 0};
  const auto is = [](const Contact& contact, Vec2 at, Vec2 normal, Surface whose) {
    return contact.at == at && contact.normal == normal && contact.whose == whose;
  };
  using Kind = Surface::Kind;
  CHECK(is(move_y(terrain, {20, 0}, 500, size), {20, 16}, {0, -1}, {Kind::tile, 3}));
  CHECK(is(move_y(terrain, {20, 90}, 0, size), {20, 38}, {0, 1}, {Kind::tile, 3}));
  CHECK(is(move_y(terrain, {5, 0}, 500, size), {5, 100}, {0, -1}, {Kind::floor}));
  CHECK(is(move_x(terrain, {5, 0}, -500, size), {-8, 0}, {1, 0}, {Kind::block, 0}));
  CHECK(is(move_x(terrain, {5, 0}, 500, size), {58, 0}, {-1, 0}, {Kind::wall}));
  CHECK(is(move_x(terrain, {5, 0}, 9, size), {9, 0}, {}, {}));
}

TEST_CASE("loose blocks are found wherever they are") {
  Random random(23);
  std::vector<Block> blocks;
  blocks.reserve(300);
  const auto random_box = [&](double size) {
    return Box{0, 0, random.between(0, size), random.between(0, size)} +
           Vec2{random.between(-5000, 5000), random.between(-900, 900)};
  };
  for (int i = 0; i < 300; ++i) blocks.push_back({random_box(i % 50 == 0 ? 9000 : 200)});
  const Level level({}, {}, blocks);
  for (int round = 0; round < 200; ++round) {
    const Box region = random_box(400);
    std::vector<Box> found;
    level.near(region, [&](const Block& block, Surface) { found.push_back(block.box); });
    REQUIRE(std::ranges::all_of(blocks, [&](const Block& b) {
      return !overlap(b.box, region) || std::ranges::count(found, b.box) > 0;
    }));
  }
}

TEST_CASE("a one-way platform is jumped through and stood on and dropped through") {
  const Scene scene =
      on_tiles("...\n...\n===\n...\n...\n###", {"player.keys=60 J; 5; 1 D J; 40; 1 D J"});
  const std::vector<double> y = values_of(scene, 110, "player.y");
  CHECK(y[0] == 80);
  CHECK(y[60] == 32);
  CHECK(y[100] == 80);
  CHECK(ticks_of(scene, 110, "player.jump") ==
        std::vector{1, 107});  // on solid ground, down changes nothing
}

TEST_CASE("a ball bounces off tiles on every side") {
  const Scene scene =
      load("ball", {"level.tiles=####\n#..#\n#..#\n####",
                    "ball={x=32, y=32, radius=4, vx=5, vy=-5, gravity=0, restitution=1}"});
  CHECK(rows_of(scene, 3, {"ball.x", "ball.y", "ball.vx", "ball.vy"}).back() == "44,20,-5,5");
  CHECK(ticks_of(scene, 8, "ball.land") == std::vector{8});
}

TEST_CASE("an actor that falls out of the level says so once and stops") {
  const Scene scene = on_tiles("...\n#..", {"player.x=40", "player.y=0"});
  const std::vector<int> fell = ticks_of(scene, 99, "player.fell");
  REQUIRE(fell.size() == 1);
  const std::vector<double> y = values_of(scene, 99, "player.y");
  CHECK((y[fell[0] - 1] <= 60 && y[fell[0]] > 60 && y[99] == y[fell[0]]));
}

TEST_CASE("tiles may be indented and ragged and a stray mark is pointed at") {
  CHECK(*on_tiles("\n  ..#  \n\n  #\n ", {}).content->level->bounds() == Box{0, 0, 48, 48});
  CHECK_THAT(error_of([] { load("[level]\ntiles = '''\n..\n.x\n'''"); }),
             has("scene.toml:4:2: unknown tile 'x'"));
}

}  // namespace hazumi::test
