#include "tests/support/check.hpp"
#include "tests/support/engines.hpp"

namespace hazumi::test {

// Each of tests/engines/games writes in `heard` what it has heard of the pointer and the gamepad.
namespace {

template <class Check>
void on_engines(std::string_view names, const Check& check) {
  for (const std::string& engine : engines_among(names)) {
    INFO(engine);
    check(EngineGame(engine));
  }
}

constexpr std::string_view every_engine = "web browser godot3 godot4 love";

std::string last_of(const EngineGame& game, const std::string& column, const std::string& keys) {
  return game.trace("--ticks 60 --from 60 --columns " + column + " --keys '" + keys +
                    "' | tr -d '\"'");
}

}  // namespace

TEST_CASE("engines: each mouse button, a double click and the wheel reach the game") {
  on_engines(every_engine, [](const EngineGame& game) {
    CHECK(last_of(game, "heard", "1 right_click @5,6; 1 middle_click; 2 wheel_up; 1 wheel_down") ==
          "down2@5 up2@5 down3@5 up3@5 wheel-1 wheel-1 wheel1 \n");
    CHECK(last_of(game, "heard", "1 click @5,6; 1; 1 click; 40; 1 click") ==
          "down1@5 up1@5 double down1@5 up1@5 down1@5 up1@5 \n");
  });
}

TEST_CASE("engines: a button that is let go as the pointer moves is let go first") {
  on_engines(every_engine, [](const EngineGame& game) {
    CHECK(last_of(game, "heard", "1 click @5,6; 1 click @9,6; 1 right_click @30,6") ==
          "down1@5 up1@9 down2@30 up2@30 \n");
  });
}

TEST_CASE("engines: a finger comes down, moves and is lifted") {
  on_engines(every_engine, [](const EngineGame& game) {
    CHECK(last_of(game, "touched", "1 touch @5,6; 2 touch @40,6") == "start5 move40 end40 \n");
  });
}

TEST_CASE("engines: a button with a strength is a gamepad's") {
  on_engines(every_engine, [](const EngineGame& game) {
    CHECK(game.trace("--ticks 6 --columns tilt,pad_b --keys "
                     "'1; 1 right=0.5; 1 right=0.25 pad_b; 1 right=1; 1 right=0'") ==
          "0,0\n0.5,0\n0.25,1\n1,0\n0,0\n0,0\n");
    CHECK_THAT(game.refusal(game.hazumi("trace", "--keys '1 q=0.5' -o out.csv")), has("strength"));
  });
}

TEST_CASE("engines: a key's code names it everywhere") {
  on_engines(every_engine, [](const EngineGame& game) {
    CHECK(last_of(game, "typed", "1 Digit1; 1 Comma; 1 KeyQ; 1 ShiftRight; 1 Numpad4; 1 Quote") ==
          "6\n");
  });
}

TEST_CASE("engines: the pointer goes to the middle of an element or a node") {
  on_engines("browser", [](const EngineGame& game) {
    CHECK(last_of(game, "clicked", R"(2 click @"body > canvas, #none"; 1 # a comment)") ==
          "32:24\n");
    CHECK_THAT(game.refusal(game.hazumi("trace", R"(--keys '1 click @"#none"' -o out.csv)")),
               has("at tick 1") && has("cannot go to '#none'"));
  });
  on_engines("web", [](const EngineGame& game) {
    game.ok(
        R"(echo '<button id=go onclick="this.hidden = ++presses">Go</button><script>var presses = 0</script>' >game/index.html)");
    const Result result = game.run(
        R"(hazumi trace game/index.html --keys '2 click @"#go"' --ticks 4 --probe presses)");
    CHECK(result.out == "tick,presses\n1,0\n2,0\n3,1\n4,1\n");
    CHECK_THAT(result.err, !has("Chromium"));
  });
  on_engines("godot3 godot4", [](const EngineGame& game) {
    CHECK(last_of(game, "clicked", R"(3 right; 1; 2 click @"$Player")") == "16:20\n");
    CHECK_THAT(game.refusal(game.hazumi("trace", R"(--keys '1 click @"$Playr"' -o out.csv)")),
               has("did you mean Player?"));
  });
  on_engines("love", [](const EngineGame& game) {
    CHECK_THAT(game.refusal(game.hazumi("trace", R"(--keys '1 click @"a"')")), has("@X,Y"));
  });
}

}  // namespace hazumi::test
