#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

/// A sketch whose every frame is this.
std::string sketch_of(const std::string& frame) {
  return "export default (c) => () => {" + frame + "};";
}

}  // namespace

TEST_CASE("an ellipse on a canvas is within 4 levels of its exact area") {
  const Sandbox box;
  box.write("ball.js", sketch_of(R"(
    c.fillStyle = colors.paper; c.fillRect(0, 0, 640, 360);
    c.fillStyle = colors.tint(150); c.fillRect(0, 335, 640, 2);
    c.fillStyle = colors.ink;
    c.ellipse(74, 318, 18 * 1.608910891089109, 18 * 0.6215384615384615, 0, 0, 7); c.fill();)"));
  box.ok("hazumi render ball.js --at 1 -o ball.png");
  box.ok("hazumi diff --tolerance 4 ball.png $ROOT/tests/reference/ball-classic-00020.png");
  CHECK(box.image("ball.png").width() == 640);
}

TEST_CASE("the canvas goldens hold") {
  CHECK_THAT(Sandbox().ok("hazumi check --allow-run $ROOT/tests/web/cases"), has("3 passed"));
}

TEST_CASE("a page's window keeps the scene's size when its canvas has another") {
  const Sandbox box;
  box.write("half.html", R"(<canvas id=c></canvas><script>
    console.log('loading');
    c.width = innerWidth / 2; c.height = innerHeight / 2;
    c.getContext('2d').fillRect(0, 0, c.width, c.height);
  </script>)");
  CHECK(box.ok("hazumi render half.html --at 1 -o half.png 2>&1 | grep -c loading") == "1\n");
  CHECK(covered_area(box.image("half.png")) == 320 * 180);
}

TEST_CASE("the colour behind a page's canvas shows through, unless the scene has its own") {
  const Sandbox box;
  box.write("night.html", R"(<style>body { background: #102030 }</style><canvas id=c></canvas>
    <script>c.getContext('2d').fillRect(0, 0, 1, 1)</script>)");
  box.ok("hazumi render night.html --at 1 -o own.png");
  box.ok("hazumi render night.html --at 1 --set scene.background=#ff0000 -o set.png");
  CHECK(box.image("own.png").at(5, 5) == rgb(0x102030));
  CHECK(box.image("set.png").at(5, 5) == rgb(0xff0000));
}

TEST_CASE("a page's text does not depend on the locale, and a wide space needs no font") {
  const Sandbox box;
  box.write("text.js", sketch_of(R"(globalThis.score = (1234.5).toLocaleString() + '!';
    globalThis.gap = c.measureText('\u3000').width;)"));
  CHECK(
      box.ok(
          "LC_ALL=de_DE.UTF-8 hazumi trace text.js --ticks 1 --no-header --probe score,gap 2>&1") ==
      "1,\"1,234.5!\",10\n");
}

TEST_CASE("drawing that would take too long or too much memory is refused") {
  const Sandbox box;
  for (const char* frame :
       {"for (let i = 0; i < 3e6; i++) c.lineTo(i % 640, i % 7); c.fill();",
        "c.setLineDash([1e-6]); c.lineTo(0, 0); c.lineTo(600, 300); c.stroke();",
        "for (let i = 0; i < 2e5; i++) c.save(); c.fillRect(0, 0, 1, 1);"}) {
    CAPTURE(frame);
    box.write("huge.js", sketch_of(frame));
    CHECK_THAT(box.refusal("hazumi render huge.js --at 1 -o huge.png"), has("limit"));
  }
}

TEST_CASE("canvases that a game lets go of do not add up to the limit") {
  const Sandbox box;
  box.write("waste.js", sketch_of(R"(const spare = new OffscreenCanvas(4000, 4000);
    spare.getContext('2d').fillRect(0, 0, 1, 1);
    c.fillRect(0, 0, 640, 1);)"));
  box.ok("hazumi render waste.js --at 60 -o waste.png");
  CHECK(box.image("waste.png").at(9, 0) == rgb(0));
}

TEST_CASE("init writes out the web examples, and a scene for a page") {
  const Sandbox box;
  box.ok(
      "hazumi init a --from sketch && hazumi init b --from page && hazumi init c --game "
      "b/page.html");
  box.ok("hazumi check --allow-run --update a b c");
  CHECK_THAT(box.ok("hazumi check --allow-run a b c"), has("3 passed"));
  box.ok("sed -i 's/GRAVITY = 0.4/GRAVITY = 0.5/' b/page.html");
  CHECK(box.run("hazumi check --allow-run b").status == 1);
  CHECK(box.run("hazumi check --allow-run c").status == 1);
}

}  // namespace hazumi::test
