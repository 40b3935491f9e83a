#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

TEST_CASE("frames are named as the output asks") {
  const Sandbox box;
  box.ok(
      "hazumi render ball --from 3 --to 8 --every 4 -o a/b -o 'c/f_{tick}.png' -o 'd/%02d.png' -o "
      "'100%d/'");
  CHECK(box.files() == Strings{"100%d/00003.png", "100%d/00007.png", "a/b/00003.png",
                               "a/b/00007.png", "c/f_00003.png", "c/f_00007.png", "d/01.png",
                               "d/02.png"});
  box.ok("hazumi render ball --from 99999 --to 100000 -o long");
  CHECK(box.files("long") == Strings{"099999.png", "100000.png"});
}

TEST_CASE("a still is the chosen tick or else the last") {
  const Sandbox box;
  box.ok(
      "hazumi render ball --ticks 30 -o f -o last.png && hazumi render ball --to 5 --at 20 -o g -o "
      "at.png");
  CHECK(box.read("last.png") == box.read("f/00030.png"));
  CHECK(box.read("at.png") == box.read("f/00020.png"));
  CHECK(box.files("g").size() == 5);
}

TEST_CASE("the bytes do not depend on the number of threads") {
  const Sandbox box;
  box.ok("for j in 1 2 7; do hazumi render player -j $j -o $j; done; diff -r 1 2 && diff -r 1 7");
  CHECK(box.files("7").size() == 240);
}

TEST_CASE("a crop is that part of the frame and a scale repeats a sprite's pixels") {
  const Sandbox box;
  box.ok(R"(r() { hazumi render player --at 5 "$@"; }
            r -o all.png; r --crop 300,230,40,50 -o part.png; r --crop 300,230,40,50 --scale 3 -o big.png)");
  const Image part = box.image("part.png");
  CHECK(part == box.image("all.png").cropped(Rect::sized(300, 230, 40, 50)));
  Image enlarged(120, 150);
  for (int y = 0; y < 150; ++y) {
    for (int x = 0; x < 120; ++x) enlarged.at(x, y) = part.at(x / 3, y / 3);
  }
  CHECK(box.image("big.png") == enlarged);
}

TEST_CASE("a user's sprite stands on its feet and mirrors and squashes about them") {
  const Sandbox box;
  Image sheet(23, 12);  // two cells of 10x10, with a margin and a spacing of 1
  sheet.fill(Rect::sized(12 + 6, 1, 4, 10), colors::ink);
  box.write("hero.png", sheet);
  box.write("s.toml", R"(scene = { width = 60, height = 40, background = "transparent" }
    level = { floor = 30, floor_color = "transparent" }
    [actors.hero]
    kind = "platformer"
    acceleration = 0
    sprite = { image = "hero.png", cell = [10, 10], margin = 1, spacing = 1 })");
  const auto bounds = [&](const std::string& flags) {
    box.ok("hazumi render s.toml --at 1 -o a.png " + flags);
    return inked_bounds(box.image("a.png"));
  };
  CHECK(bounds("") == Rect{31, 20, 35, 30});
  CHECK(bounds("--keys '1 left'") == Rect{25, 20, 29, 30});
  CHECK(bounds("--set hero.y=29 --set hero.vy=20 --set hero.squash.depth=0.5") ==
        Rect{32, 25, 40, 30});
  CHECK(bounds("--set hero.sprite.anchor=8,5 --set hero.sprite.scale=2") == Rect{26, 20, 34, 40});
}

TEST_CASE("left-over frames are named and --clean removes only them") {
  const Sandbox box;
  box.ok("hazumi render ball --ticks 4 -o f && touch f/notes.txt f/1.png f/00009.png.bak");
  CHECK_THAT(box.run("hazumi render ball --ticks 2 -o f").err,
             has("f/00003.png") && has("--clean"));
  CHECK(box.files("f").size() == 7);
  box.ok("hazumi render ball --ticks 2 -o f --clean");
  CHECK(box.files("f") == Strings{"00001.png", "00002.png", "00009.png.bak", "1.png", "notes.txt"});
  box.ok("hazumi render ball --from 2 --to 2 -o f/%d.png --clean");
  CHECK(box.files("f").size() == 5);  // %d never pads, so 00002.png is not one of its frames
  box.ok("hazumi render ball --to 1 -o f -o f/00002.png --clean && test -e f/00002.png");
  box.ok("hazumi render ball --to 1 -o g/%05d.png && touch g/000002.png g/00002.png");
  box.ok("hazumi render ball --to 1 -o g/%05d.png --clean");
  CHECK(box.files("g") == Strings{"000002.png", "00001.png"});  // nor does %05d pad further
  box.ok("hazumi render ball --to 1 -o g --clean");
  CHECK(box.files("g") == Strings{"00001.png"});
}

TEST_CASE("a render that cannot be done writes nothing") {
  const Sandbox box;
  const auto refusal = [&](const std::string& flags) {
    return box.refusal("hazumi render player -o f " + flags);
  };
  box.write("cut.png", box.ok("head -c 300 \"$ROOT\"/sim/scenes/player.png"));
  CHECK_THAT(refusal("--set player.sprite.image=cut.png"), has("cut.png") && has("cut off"));
  CHECK_THAT(refusal("--set player.sprite.image=none.png"), has("No such file"));
  CHECK_THAT(refusal("--crop 600,0,50,50"), has("outside the 640x360 canvas"));
  CHECK_THAT(refusal("--scale 30"), has("limit of 16,384"));
  CHECK_THAT(refusal("--ticks 2000000"), has("limit of 1,000,000 frames"));
  CHECK_THAT(refusal("--from 9 --to 3"), has("comes after"));
  CHECK_THAT(refusal("--ticks 5 --at 6"), has("past the end"));
  CHECK_THAT(refusal("-o a.jpg"), has("'.jpg'"));
  CHECK_THAT(refusal("-o f/"), has("twice"));
  CHECK_THAT(refusal("-o ./f/00002.png"), has("also one of the frames"));
  CHECK_THAT(refusal("-o 'g{tik}.png'"), has("did you mean 'tick'?"));
  CHECK_THAT(refusal("-o 'g{run}.png'"), has("needs --vary"));
}

}  // namespace hazumi::test
