#include "sim/load/timeline_file.hpp"
#include "sim/run/route.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"

namespace hazumi::test {
namespace {

Timeline read(const std::string& text, Warnings& warnings) {
  LineReader lines("t", text);
  return read_timeline(lines, "player", {}, warnings);
}

/// The letters held on each tick, as in "R.RJ..".
std::string spelt(const std::string& text) {
  Warnings warnings;
  const Timeline timeline = read(text, warnings);
  std::string result;
  for (int tick = 1; tick <= timeline.length(); ++tick) {
    for (size_t i = 0; i < button_letters.size(); ++i) {
      if (timeline.at(tick).held.has(static_cast<Button>(i))) result += button_letters[i];
    }
    result += '.';
  }
  return result;
}

std::string timeline_error(const std::string& text) {
  return error_of([&] { spelt(text); });
}

}  // namespace

TEST_CASE("a script may be written in any of its spellings") {
  for (const char* text :
       {"1\n2 right jump\n", "1;2,R,J", " 1 # wait, tick, 9 left\n\n2\tRIGHT+j ;",
        "1; 0 left; repeat 2; 1 J R; end"}) {
    CHECK(spelt(text) == ".RJ.RJ.");
  }
}

TEST_CASE("strengths and targets read back as they are written, and last only for their spans") {
  const std::string script =
      "2 right=0.5 jump\n1 right jump\n3 click @\"#a; b, c\"\n1 click\n1 @'[id=\"x\"]'\n";
  LineReader lines("t", script + "0 left=0 # \"\n");
  Warnings warnings;
  const Timeline timeline = read_timeline(lines, "player", ButtonNames({}, true), warnings);
  CHECK(script_of(route_of(timeline, 99), timeline.names) == script);
  CHECK_THAT(timeline_error("1 right=0.5"), has("take no strengths"));
  for (const char* wrong :
       {"1 right=2", "1 right=", "1 right right=1", "1 @\"a", "1 @\"\"", "1 @\"a\"b"}) {
    LineReader line("t", wrong);
    CHECK_THROWS_AS(read_timeline(line, "player", ButtonNames({}, true), warnings), Error);
  }
}

TEST_CASE("nested repeats play as if written out") {
  Random random(3);
  for (int round = 0; round < 50; ++round) {
    const std::string a = random_keys(random, 5);
    const std::string b = random_keys(random, 5);
    const std::string once = spelt(a).append(spelt(b)).append(spelt(b)).append(spelt(a));
    const std::string script = std::string("repeat 2;")
                                   .append(a)
                                   .append("repeat 2;")
                                   .append(b)
                                   .append("end;")
                                   .append(a)
                                   .append("end");
    REQUIRE(spelt(script) == once + once);
  }
}

TEST_CASE("huge repeats are counted and not expanded") {
  Warnings warnings;
  const Timeline timeline =
      read("repeat 1e8; repeat 1e8; repeat 1e8; 1 J; 2; end; end; end", warnings);
  CHECK(timeline.length() == Timeline::endless);
  CHECK(timeline.at(99'999'997).held.has(Button::jump));
  CHECK(!timeline.at(99'999'998).held.any());
}

TEST_CASE("a bad script is refused at the word that is wrong") {
  CHECK(timeline_error("1\n20 rihgt") == "t:2:4: unknown button 'rihgt' (did you mean 'right'?)");
  CHECK_THAT(timeline_error("right 20"), has("t:1:1: expected a number of ticks"));
  CHECK_THAT(timeline_error("1.5 jump"), has("whole number"));
  CHECK_THAT(timeline_error("-1 jump"), has("whole number"));
  CHECK(timeline_error("1\nrepeat 2\n1") == "t:2:1: this repeat has no end");
  CHECK(timeline_error("end") == "t:1:1: this end has no repeat");
}

TEST_CASE("a row of a table holds until the next") {
  CHECK(spelt("tick,right,jump\n2,1,\n4,true,1\n5,0,FALSE\n") == ".R.R.RJ..");
  CHECK(spelt("Take 4\nTICK;Player.Left;enemy.jump\n0;1;1\n2;0;1\n") == "L..");
}

TEST_CASE("a # in a header is a comment only where it stands apart") {
  CHECK(spelt("tick,jump # by hand, twice\n1,1\n") == "J.");
  CHECK(spelt("tick,take #1,take #2,jump\n1,0,0,1\n") == "J.");
  CHECK(spelt("1 J #first, tick, of all\n") == "J.");
  CHECK_THAT(timeline_error("Tick#p\n1"), has("expected a number of ticks"));
}

TEST_CASE("a bad table is refused at the cell that is wrong") {
  CHECK_THAT(timeline_error("tick,jump\n1,2"), has("t:2:3: jump must be 0, 1"));
  CHECK_THAT(timeline_error("tick,jump\n3,1\n3,0"), has("t:3:1: tick 3 follows tick 3"));
  CHECK_THAT(timeline_error("tick,jump\n#note\n#DIV/0!,1"), has("t:3:1: tick must be"));
  CHECK_THAT(timeline_error("tick,x\n1,2"), has("no column for a button"));
  CHECK_THAT(timeline_error("tick,a.jump,b.jump\n1,1,1"), has("several actors"));
  Warnings warnings;
  read("tick,left,jmup,x\n1,1,1,5", warnings);
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].hint == "did you mean 'jump'?");
  read("tick,player.left,plyer.jump\n1,1,1", warnings);
  CHECK(warnings.back().hint == "did you mean 'player'?");
}

}  // namespace hazumi::test
