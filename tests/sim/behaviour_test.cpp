#include <algorithm>

#include "sim/base/strings.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/playing.hpp"

namespace hazumi::test {
namespace {

/// In these tests a tree is written on one line, with '|' between its lines.
Scene with_tree(std::string tree, Strings sets = {}) {
  std::ranges::replace(tree, '|', '\n');
  sets.insert(sets.begin(), {"other={kind='platformer', x=420}", "player.behaviour=" + tree});
  return load("player", sets);
}

/// The button held on each tick: '.' for none, and '*' for several.
std::string held_by(const Scene& scene, size_t ticks) {
  std::string letters;
  for (Playing run(scene); letters.size() < ticks;) {
    run.step();
    const unsigned bits = run.world().state.actors[0].platformer().input.held.bits;
    letters += bits == 0                   ? '.'
               : std::has_single_bit(bits) ? button_letters[std::countr_zero(bits)]
                                           : '*';
  }
  return letters;
}

/// A tree sees the tick that is being decided, so "if tick < 3" holds on the first two.
void check_table(std::initializer_list<std::pair<const char*, std::string>> cases,
                 const Strings& sets = {}) {
  for (const auto& [tree, expected] : cases) {
    INFO(tree);
    CHECK(held_by(with_tree(tree, sets), expected.size()) == expected);
  }
}

}  // namespace

TEST_CASE("a sequence resumes at its running child and starts over after ending") {
  check_table({{"sequence| hold U 2| hold D 1", "UUDUUD"},
               {"sequence| if tick < 2| hold U 3", "UUU..."},
               {"sequence| hold U 1| chance 0| hold D 1", "UUU"},
               {"sequence| chance 1| chance 1| hold U 1| wait 1", "U.U."}});
}

TEST_CASE("a selector resumes at its running child and stops at a success") {
  check_table({{"selector| chance 0| hold U 2| hold D 1", "UUUU"},
               {"selector| sequence|  if tick > 1|  hold U| hold D 3", "DDDUU"},
               {"selector| chance 1| hold D", ".."}});
}

TEST_CASE("reactive nodes look again on every tick and halt what is overtaken") {
  check_table(
      {{"reactive_sequence| if tick != 3| sequence|  hold U 1|  hold D", "UD.UD"},
       {"reactive_selector| sequence|  if tick = 3|  hold L 1|  chance 0| sequence|  hold U 1|  "
        "hold D",
        "UDLUD"},
       {"reactive_sequence| selector|  if tick != 3|  hold L 1| sequence|  hold U 1|  hold D",
        "UDLUD"},
       {"reactive_selector| if tick = 3| sequence|  hold U 1|  hold D", "UD.UD"}});
}

TEST_CASE("a parallel succeeds when all have and fails when one does") {
  check_table({{"sequence| parallel|  hold U 1|  hold D 3| hold L 1", "*DDL*DDL"},
               {"selector| parallel|  timeout 2|   wait|  sequence|   hold U 1|   hold D| hold L 1",
                "UDLUDL"},
               {"selector| parallel|  hold U|  chance 0| hold L", "LL"},
               {"parallel| hold D| succeed|  parallel|   hold U|   chance 0", "DD"}});
}

TEST_CASE("invert and succeed change only how a child ends") {
  check_table({{"selector| invert|  hold U 2| hold D 1", "UUDUUD"},
               {"sequence| invert|  chance 0| hold D 1", "DD"},
               {"sequence| succeed|  timeout 1|   hold U| hold D 1", "UDUD"}});
}

TEST_CASE("repeat and retry count their rounds") {
  check_table({{"sequence| repeat 3|  hold U 1| hold D 1", "UUUDUUUD"},
               {"selector| repeat|  sequence|   if tick < 4|   hold U 1| hold D", "UUUDD"},
               {"sequence| repeat 5|  chance 1| hold D", "DD"},
               {"selector| retry 2|  timeout 2|   hold U| hold D 1", "UUUUDUUUUD"},
               {"sequence| retry 9|  sequence|   hold U 1|   if tick > 2| hold D", "UUDD"}});
}

TEST_CASE("no tree spins for ever within a tick") {
  check_table({{"repeat| chance 1", ".."},
               {"repeat 99999999| repeat 99999999|  retry 99999999|   chance 0", ".."}});
}

TEST_CASE("cooldown and timeout count ticks") {
  check_table({{"cooldown 3| hold U 2", "UU...UU..."},
               {"cooldown 3| sequence|  if tick > 2|  hold U 1", "..U...U"},
               {"sequence| timeout 2|  hold U 1| hold D 1", "UDUD"},
               {"selector| timeout 2|  hold U| hold D 1", "UUDUUD"}});
}

TEST_CASE("a halt reaches running nodes through decorators and no finished one") {
  check_table(
      {// Counts start afresh.
       {"reactive_sequence| if tick != 3| succeed|  invert|   sequence|    repeat 3|     hold U 1| "
        "   hold D",
        "UU.UUUD"},
       {"reactive_sequence| if tick != 3| selector|  timeout 3|   hold U|  hold D", "UU.UUUD"},
       {"reactive_sequence| if tick != 3| parallel|  hold U 1|  hold D", "*D.*D"},
       // A halt starts a running cooldown, once, and does not restart one that has finished.
       {"reactive_sequence| if tick != 2| cooldown 3|  hold U", "U...UU"},
       {"reactive_sequence| if tick != 4| sequence|  cooldown 3|   hold U 1|  hold D", "UDD.UD"}});
}

TEST_CASE("conditions look at the world") {
  check_table({{"reactive_sequence| on_ground| hold J", "J.."},
               {"reactive_sequence| near other 100| hold L", "L."},
               {"reactive_sequence| near other 99| hold L", "."},
               {"reactive_sequence| if vx < 0.2| hold R", "RR."},
               {"reactive_sequence| if other.animation = stand| hold U", "U"},
               {"reactive_selector| sequence|  if events = jump|  hold U 1| hold J", "JU"},
               {"reactive_sequence| wall_ahead 312| hold U", "."},
               {"reactive_sequence| wall_ahead 313| hold U", "U"}});
  const std::string luck = held_by(with_tree("sequence| chance 0.25| hold U 1"), 2000);
  CHECK_THAT(std::ranges::count(luck, 'U'), near(500, 60));
  CHECK(luck != held_by(with_tree("sequence| chance 0.25| hold U 1", {"scene.seed=2"}), 2000));
}

TEST_CASE("actions hold the buttons that a timeline would") {
  check_table({{"sequence| move_on 2| turn| wait 1", "RRL.LLR."},
               {"jump 2", "JJ.JJ."},
               {"attack", "X.X."},
               {"hold up, down 1", "**"},
               {"sequence| move_toward other 99.5| hold U", "RRRU"},
               {"sequence| move_away other 100.4| hold U", "LLU"}});
  CHECK(rows_of(with_tree("sequence| wait 1| hold up,  down"), 2, {"player.behaviour"}) ==
        Strings{"wait 1", "hold up down"});
}

TEST_CASE("a patrol at any speed turns at walls and never walks off its ledge") {
  for (const char* speed : {"0.5", "4", "9"}) {
    const Scene scene = with_tree(
        "reactive_selector| sequence|  selector|   wall_ahead|   ledge_ahead|  turn| move_on",
        {"level.tiles=#..............\n############...", "player.x=40",
         std::string("player.max_speed=") + speed});
    const std::vector<double> facing = values_of(scene, 1500, "player.facing");
    CHECK(std::ranges::min(values_of(scene, 1500, "player.on_ground")) == 1);
    CHECK(std::count(facing.begin() + 700, facing.end(), 1) > 100);
    CHECK(std::count(facing.begin() + 700, facing.end(), -1) > 100);
  }
}

TEST_CASE("a wrong tree is refused at its line") {
  const auto refusal = [](std::string tree) {
    std::ranges::replace(tree, '|', '\n');
    return error_of(
        [&] { load("extends = 'player'\nactors.player.behaviour = '''\n" + tree + "'''"); });
  };
  CHECK_THAT(refusal("sequence|  wiat 3"),
             has("scene.toml:4:3: unknown node 'wiat' (did you mean 'wait'?)"));
  CHECK_THAT(refusal("near plyer 3"), has("did you mean 'player'?"));
  CHECK_THAT(refusal("near player"), has("expected a distance (it is written 'near ACTOR PX')"));
  CHECK_THAT(refusal("turn 3"), has("unexpected '3'"));
  CHECK_THAT(refusal("if vz > 1"), has("unknown column"));
  CHECK_THAT(refusal("sequence|  invert|  turn"), has(":4:3: 'invert' has no children"));
  CHECK_THAT(refusal("invert|  turn|  turn"), has(":5:3: 'invert' takes one child"));
  CHECK_THAT(refusal("turn|  turn"), has("takes no children"));
  CHECK_THAT(refusal("turn|turn"), has("one root"));
  CHECK_THAT(refusal("sequence|    turn|  turn"), has("lines up with no node"));
  CHECK_THAT(refusal("sequence|  turn|\tturn"), has("tabs and spaces"));
}

}  // namespace hazumi::test
