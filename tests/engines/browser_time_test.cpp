// Pages that the fast path hands over. Each must note the same in the headless shell and in a full
// Chrome.
#include <fmt/format.h>

#include "tests/web/page.hpp"

namespace hazumi::test {
namespace {

struct BrowserPage : Page {
  explicit BrowserPage(const std::string& html)
      : Page(
            "<script>const tick = () => Math.round(performance.now() * 0.06);"
            "const urlOf = (code) => URL.createObjectURL(new Blob([code]))</script>" +
            html) {}

  void is_noted(const std::string& words, const std::string& wanted) const {
    CHECK(notes_with(words + " 2>messages") == wanted + '\n');
    CHECK_THAT(read("messages"), has("Chromium plays the page"));
    CHECK(notes_with(words + " --browser --set game.canvas=auto --set game.runtime=chromium") ==
          wanted + '\n');
  }
};

}  // namespace

TEST_CASE("browser: layout and selectors that Node does not have") {
  if (engines_among("browser").empty()) return;
  BrowserPage(R"(<style>html { font-size: 20px }</style><div id=a style='width: 20rem'></div>
    <script>note(a.offsetWidth)</script>)")
      .is_noted("--ticks 1", "400");
  BrowserPage(
      R"(<div style='display: flex; width: 400px'><p style='flex: 1'></p><p id=a style='flex: 3'></div>
    <script>note(a.offsetWidth)</script>)")
      .is_noted("--ticks 1", "300");
  BrowserPage(
      "<ul><li><li><li></ul><script>note(document.querySelectorAll('li:nth-child(odd)').length)</"
      "script>")
      .is_noted("--ticks 1", "2");
}

TEST_CASE("browser: CSS and Web Animations follow the tick, with their events") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(R"(<style>@keyframes go { to { left: 600px } }</style>
    <div id=box style='position: absolute; left: 0'></div><script>
    box.onanimationend = () => note('css', tick());
    onkeydown = () => {
      box.style.animation = 'go 0.49s linear';
      view.animate([], { duration: 40, delay: 10, iterations: 2 }).onfinish = () => note('script', tick());
      setTimeout(() => note(Math.round(box.offsetLeft / 20), Math.round(document.timeline.currentTime)), 249);
    };
  </script>)");
  page.is_noted("--keys '9; 1 jump; 40'", "script:16 15:417 css:40");
}

TEST_CASE("browser: SVG's animations and a frame's timers follow the tick") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(
      R"(<svg><rect id=bar width=1 height=1><animate attributeName=x to=600 dur=1s /></rect></svg>
    <script>
      setTimeout(() => document.body.append(Object.assign(document.createElement('iframe'), { src: 'inner.html' })), 90);
      setTimeout(() => note(Math.round(bar.x.animVal.value / 50)), 499);
    </script>)");
  page.write(
      "inner.html",
      "<script>top.eval('note(tick())'); setTimeout(() => top.eval('note(tick())'), 90)</script>");
  page.is_noted("--ticks 31", "6 12 6");
}

TEST_CASE("browser: a worker answers within the tick, and its timers follow it") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(R"(<script>
    const worker = new Worker('worker.js');
    worker.onmessage = ({ data }) => note(data, tick());
    onkeydown = () => worker.postMessage(2);
  </script>)");
  page.write("worker.js",
             "importScripts('slow.js'); onmessage = ({ data }) => postMessage(slowly(data));"
             "setTimeout(() => postMessage('late'), 90)");
  page.write("slow.js",
             "function slowly(n) { for (let i = 0; i < 1e8; i++) n ^= i & 1; return n }");
  page.is_noted("--keys '2; 1 jump; 6'", "2:3 late:6");
}

TEST_CASE("browser: files arrive in the tick that asks for them, in the order of asking") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(R"(<script>
    new ResizeObserver(() => {});
    onkeydown = () => {
      for (const name of ['large', 'small']) import(`./${name}.js`).then(() => note(name, tick()));
      for (const name of ['large', 'small']) fetch(`${name}.js`).then((file) => file.text()).then(({ length }) => note(length));
    };
  </script>)");
  page.write("large.js", std::string(2'000'000, ';'));
  page.write("small.js", ";");
  page.is_noted("--keys '2; 1 jump'", "2000000 1 large:3 small:3");
}

TEST_CASE("browser: a warning from before stepping aside is not given again") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(
      "<img src=lost.png><script>setTimeout(() => new Worker(urlOf('')), 99)</script>");
  page.ok("hazumi trace index.html --ticks 9 2>messages && grep -q 'Chromium plays' messages");
  CHECK(page.ok("grep -c lost.png messages") == "1\n");
}

TEST_CASE("browser: a video follows the tick") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(R"(<video id=film src=film.webm muted autoplay></video><script>
    film.onended = () => note('ended', tick());
    const c = view.getContext('2d');
    setTimeout(() => (c.drawImage(film, 0, 0), note(c.getImageData(1, 1, 1, 1).data[0] > 128)), 100);
    setTimeout(() => (c.drawImage(film, 0, 0), note(c.getImageData(1, 1, 1, 1).data[0] > 128)), 400);
  </script>)");
  page.ok(
      "ffmpeg -v error -f lavfi -i 'color=black:16x16:r=20:d=0.5,negate=enable=gte(t\\,0.25)' "
      "film.webm");
  page.is_noted("--ticks 40", "false true ended:30");
}

TEST_CASE("browser: a page notes the same whichever ticks are drawn") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(
      R"(<div id=box style='position: absolute; left: 0; width: 9px; height: 9px; background: red;
    transition: left 0.3s'></div><script>
    setTimeout(() => box.style.left = '300px', 90);
    setInterval(() => note(box.getBoundingClientRect().x.toFixed(1)), 40);
  </script>)");
  const std::string flags = " index.html --browser --ticks 30 --probe log ";
  page.ok("hazumi render" + flags + "--overlay state -o all/ && hazumi render" + flags +
          "--overlay state --at 20 -o one.png");
  CHECK(page.image("one.png") == page.image("all/00020.png"));
  CHECK(page.image("one.png") != page.image("all/00019.png"));
}

TEST_CASE("browser: a picture has its own tick, though the next begins before it is done") {
  if (engines_among("browser").empty()) return;
  const std::string element = "<div id=box style='position: fixed; inset: 0'></div>";
  const std::string canvas = "<canvas id=box style='position: fixed; inset: 0'></canvas>";
  const std::string animation = R"(<style>@keyframes go { to { left: 99px } }</style>
    <div style='position: absolute; left: 0; animation: go 1s linear'></div>)";
  const std::string restyle = "box.style.background = color";
  const auto repaint = [](const std::string& context) {
    return "self.c ||= " + context + "; c.fillStyle = color; c.fillRect(0, 0, 99, 99)";
  };
  const auto [html, paint] = GENERATE_COPY(
      std::pair{element, restyle}, std::pair{animation + element, restyle},
      std::pair{animation + element, "self.view?.remove();" + restyle},
      std::pair{canvas, repaint("box.getContext('2d')")},
      std::pair{canvas, repaint("box.getContext('2d', {desynchronized: true})")},
      std::pair{canvas, repaint("box.transferControlToOffscreen().getContext('2d')")});
  CAPTURE(html, paint);
  const BrowserPage page(html + R"(<script>
    requestAnimationFrame(function frame() {
      const color = `rgb(${tick()} 0 0)`;
      )" + paint + R"(;
      if (tick() === 30) throw new Error('the end');
      requestAnimationFrame(frame);
    });
  </script>)");
  page.ok("hazumi render index.html --browser --ticks 29 -o all/");
  for (int tick = 1; tick < 30; ++tick) {
    CHECK(page.image(fmt::format("all/{:05}.png", tick)).at(9, 9).r == tick);
  }
  page.ok("hazumi render index.html --browser --at 9 -o one.png");
  CHECK(page.image("one.png") == page.image("all/00009.png"));
  CHECK_THAT(page.refusal("hazumi render index.html --browser --ticks 40 -o a.gif"),
             has("at tick 30") && has("the end"));
}

TEST_CASE("browser: a tick that is played within its frame keeps its order and its picture") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(R"(<style>@keyframes go { to { left: 600px } }</style>
    <div id=box style='position: fixed; inset: 0'></div>
    <div id=runner style='position: absolute; left: 0; padding: 9px; background: blue; animation: go 1s linear'></div>
    <p id=spark style='position: absolute; left: 0'></p><script>
    view.remove();
    const paint = () => box.style.background = `rgb(${tick()} 0 0)`;
    onmessage = paint;
    spark.onanimationstart = spark.onanimationend = ({type}) => note(type, tick());
    requestAnimationFrame(function frame() {
      if (tick() === 5) Promise.resolve().then(() => note('promise', Math.round(runner.offsetLeft / 10)));
      if (tick() === 4) setTimeout(() => note('timer', tick()), 40);
      if (tick() === 12) spark.style.animation = 'go 0.04s';
      tick() === 25 ? postMessage('') : paint();
      requestAnimationFrame(frame);
      if (tick() === 4) requestAnimationFrame(() => note('second', tick()));
    });
  </script>)");
  page.is_noted("--ticks 30", "promise:5 second:5 timer:7 animationstart:12 animationend:15");
  page.ok("hazumi render index.html --browser --ticks 30 -o all/");
  for (int tick = 1; tick <= 30; ++tick) {
    CHECK(page.image(fmt::format("all/{:05}.png", tick)).at(9, 99).r == tick);
  }
  for (const int tick : {3, 12, 25}) {
    page.ok(fmt::format("hazumi render index.html --browser --at {} -o one.png", tick));
    CHECK(page.image("one.png") == page.image(fmt::format("all/{:05}.png", tick)));
  }
}

TEST_CASE("browser: a sound loads in its tick, however it is given its source") {
  if (engines_among("browser").empty()) return;
  const BrowserPage page(R"(<script>
    const make = () => Object.assign(document.createElement('audio'), {
      oncanplaythrough: (event) => note(tick(), event.isTrusted)});
    setTimeout(() => make().setAttribute('src', 'beep.wav'), 50);
    setTimeout(() => make().append(Object.assign(document.createElement('source'), {src: 'beep.wav'})), 100);
  </script>)");
  page.ok("ffmpeg -v error -f lavfi -i sine=d=0.5 beep.wav");
  CHECK(page.notes_with("--browser --ticks 9") == "3:false 6:false\n");
}

TEST_CASE("browser: a sound that is not to be preloaded holds nothing up") {
  if (engines_among("browser").empty()) return;
  const Sandbox box;
  box.write("page.html",
            "<script>var sound = new Audio('beep.wav'); sound.preload = 'none'</script>");
  CHECK(
      box.ok(
          "ffmpeg -v error -f lavfi -i sine=d=0.5 beep.wav && "
          "hazumi trace page.html --browser --ticks 1 --no-header --probe length=sound.duration") ==
      "1,0.5\n");
}

}  // namespace hazumi::test
