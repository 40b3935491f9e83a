#include "sim/engines/holes.hpp"

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/engines/tunables.hpp"
#include "tests/support/check.hpp"

namespace hazumi::test {
namespace {

std::vector<std::string> holes(std::string_view source, std::string_view text,
                               const std::string& name = "a.js") {
  return strings_of(find_holes(name, source, text), [&](const Excerpt& hole) {
    return std::string(source.substr(hole.start, hole.end - hole.start));
  });
}

using Texts = std::vector<std::string>;

}  // namespace

TEST_CASE("a hole with text on one side takes one value") {
  CHECK(holes("const JUMP\t=  -4.5e-1 * 2", "JUMP = {}") == Texts{"-4.5e-1"});
  CHECK(holes("DOUBLE_JUMP = 1; JUMP == 2; JUMP = a.b.c()", "JUMP = {}") == Texts{"a.b.c"});
  CHECK(holes(R"(name = "a \" b" .. x)", "name = {}") == Texts{R"("a \" b")"});
  CHECK(holes("y = 12.5 * g; z = 3 * gap", "{} * g") == Texts{"12.5"});
}

TEST_CASE("a hole between two texts takes as little as will do of one expression") {
  CHECK(holes("g = f(1, 2) * 6 * 6", "g = {} * 6") == Texts{"f(1, 2)"});
  CHECK(holes("v(1, 2) v(3, 2)", "v({}, 2)") == Texts{"1", "3"});
  CHECK(holes("g = 1\nh = 2 * 6", "g = {} * 6").empty());
}

TEST_CASE("a hole is in no comment, whatever the language") {
  CHECK(holes("// g = 1\n/* g = 2\n*/ g = 3", "g = {}") == Texts{"3"});
  CHECK(holes("url = 'http://a'; g = 1; half = /[/*]/; g = 2", "g = {}") == Texts{"1", "2"});
  CHECK(holes("-- g = 1\n--[==[\ng = 2 ]] ]==] g = 3; s = '--'; g = 4", "g = {}", "a.lua") ==
        Texts{"3", "4"});
  CHECK(holes("# g = 1\ntint = '#fff'; g = 2 # g = 3", "g = {}", "a.gd") == Texts{"2"});
  CHECK(holes("; g=1\ng=2", "g={}", "project.godot") == Texts{"2"});
  CHECK(holes("<!-- g = 1 --><script>// g = 2\ng = 3</script>", "g = {}", "a.html") == Texts{"3"});
}

TEST_CASE("a value keeps the type and the sense of what it replaces") {
  CHECK(spell_for_hole("a = 7.5", {4, 7}, "7") == "7.0");
  CHECK(spell_for_hole("a = 7", {4, 5}, "8") == "8");
  CHECK(spell_for_hole("a = -7", {5, 6}, "-1") == " -1");
  CHECK(spell_for_hole("a = 'x'", {4, 7}, "y\"z") == R"("y\"z")");
}

TEST_CASE("a source's named numbers are found, each with text that is only there") {
  const std::map<std::string, std::string> files{
      {"player.gd",
       "const JUMP_SPEED: float = -270.0 # was = 9\nvar size = Vector2(8, 12)\nif x > 3: say('a = "
       "4')\n"},
      {"a.js", "hero.vx = 2; list[1] = 0; // speed = 7\n"},
      {"b.js", "hero.vx = 5;\n"},
      {"engine.js", "speed = 3" + std::string(30'000, '\n')},
      {"lib/c.js", "gravity = 1.5\n"}};
  std::string found;
  for (const Tunable& each : find_tunables(files, 9)) {
    found += fmt::format("{} {} {}:{} {}{}\n", each.name, each.value, each.file, each.line, each.at,
                         each.needs_file ? " there" : "");
  }
  CHECK(found ==
        "jump_speed -270 player.gd:1 JUMP_SPEED: float = {}\n"
        "vx 2 a.js:1 vx = {} there\n"
        "vx_2 5 b.js:1 vx = {} there\n"
        "size_x 8 player.gd:2 size = Vector2({}\n"
        "size_y 12 player.gd:2 size = Vector2(8, {}\n");
}

}  // namespace hazumi::test
