// Under scripts/test-engines, each of these pages must also note the same in Chromium.
#include "tests/web/page.hpp"

namespace hazumi::test {

TEST_CASE("page: a page loads in a browser's order") {
  const Page page(R"(<script type=module>import { a } from './a.js'; note(a)</script>
    <script defer src=deferred.js></script>
    <script>
      note(String(document.getElementById('late')));
      Promise.resolve().then(() => note('promise'));
      document.write('<script>note(`written`)<\/script>');
      document.addEventListener('DOMContentLoaded', () => note('ready'));
      fetch('/data.json').then((response) => response.json()).then(({ b }) => note(b));
    </script>
    <body onload='note(late.id)'><p id=late>)");
  page.write("a.js", "export const a = 'module'");
  page.write("deferred.js", "note('deferred')");
  page.write("data.json", R"({"b": "file"})");
  CHECK(page.notes_under_node("--ticks 1") ==
        "null written promise module deferred ready file late\n");
}

TEST_CASE("page: a tick has input and then timers and then frames") {
  const Page page(R"(<script>
    requestAnimationFrame((time) => note('frame', time.toFixed(2), Date.now() % 1000));
    setTimeout(() => note('second'), 10);
    setTimeout(() => { note('first'); queueMicrotask(() => note('micro')); });
    onkeydown = ({ code, key, keyCode }) => note(code, key, keyCode);
    document.onkeyup = ({ which }) => note('up', which);
  </script>)");
  CHECK(page.notes("--keys '1 a; 1 left' --ticks 2") ==
        "KeyA:a:65 first micro second frame:16.67:16 up:65 ArrowLeft:ArrowLeft:37\n");
  CHECK_THAT(page.refusal("hazumi trace index.html --keys '1 dash' -o x.csv"),
             has("game.buttons.dash"));
}

TEST_CASE("page: chance follows the seed") {
  const Page page("<script>note(Math.random())</script>");
  CHECK(page.notes("--ticks 1") == page.notes("--ticks 1"));
  CHECK(page.notes("--ticks 1") != page.notes("--ticks 1 --set scene.seed=77"));
}

TEST_CASE("page: CSS sizes the canvas and the pointer follows") {
  const Page page(R"(<style>
      canvas { width: 10px } #view { height: 40px } @media (min-width: 100px) { canvas { width: 80px } }
      @media (max-width: 99px) { canvas { width: 1px } }
    </style><script>
      note(view.clientWidth, view.getBoundingClientRect().height);
      view.onclick = ({ clientX, offsetY }) => note(clientX, offsetY);
    </script>)");
  CHECK(page.notes("--keys '1 click @10,5' --ticks 2") == "80:40 28:10\n");
  CHECK(page.notes_under_node("--set 'game.canvas_size=[7,9]' --ticks 1") == "7:9\n");
}

TEST_CASE("page: a page has no network") {
  const Page page(
      "<img src='https://example.invalid/a.png' onerror='note(0)'>"
      "<script src='https://example.invalid/lib.js?v=2'></script>");
  CHECK_THAT(page.refusal("hazumi trace index.html"),
             has(R"(game.files = ["https://example.invalid/lib.js = lib.js"])"));
  page.write("lib.js", "note('local')");
  const Result result = page.run(R"(hazumi trace index.html --probe log --ticks 1 --no-header \
      --set 'game.files=["https://example.invalid/lib.js = lib.js"]')");
  CHECK(result.out == "1,local 0\n");
  CHECK_THAT(result.err, has("a.png is remote"));
}

TEST_CASE("page: a path that climbs above the page's folder stops there, as at a server's root") {
  const Page page(R"(<script>for (const url of ['../../word.txt', '../none.txt'])
    fetch(url).then((answer) => answer.text()).then((text) => note(text || 'none'))</script>)");
  page.write("word.txt", "found");
  CHECK(page.notes("--ticks 1") == "found none\n");
}

TEST_CASE("page: a page that reloads itself keeps only its storage") {
  const Page page(R"(<script>
    note(localStorage.visits = Number(localStorage.getItem('visits')) + 1);
    onkeyup = () => location.reload();
  </script>)");
  CHECK(page.notes("--keys '1 jump; 1; 1 jump; 1' --ticks 4") == "3\n");
}

TEST_CASE("page: an offscreen canvas is blank after a transfer, whatever its transform") {
  const Page page(R"(<script>
    const canvas = new OffscreenCanvas(4, 4), c = canvas.getContext('2d');
    c.fillRect(0, 0, 4, 4);
    c.translate(2, 2);
    canvas.transferToImageBitmap();
    note(c.getImageData(0, 0, 1, 1).data[3], c.getTransform().e);
  </script>)");
  CHECK(page.notes("--ticks 1") == "0:2\n");
}

TEST_CASE("page: a template gives back its markup, and headers are made from any list") {
  const Page page(R"(<template id=row><b>1</b></template><script>
    note(row.innerHTML, new Headers(new Headers([['Kind', 'a']])).get('kind'));
  </script>)");
  CHECK(page.notes("--ticks 1") == "<b>1</b>:a\n");
}

TEST_CASE("page: a page with no doctype has a browser's quirks") {
  const Page page("");
  const std::string html = R"(<canvas id=view style='width: 70; height: 50%'></canvas>
    <script>var log = [document.body.clientHeight, view.offsetWidth, view.offsetHeight].join(' ')</script>)";
  page.write("index.html", html);
  CHECK(page.notes("--ticks 1 --set scene.height=216") == "216 70 100\n");
  page.write("index.html",
             "<!-- first --><!DOCTYPE html><style>#view { display: block }</style>" + html);
  CHECK(page.notes("--ticks 1 --set scene.height=216") == "150 300 150\n");
}

TEST_CASE("page: a page's styles may use variables") {
  const Page page(R"(<style>
      :root { --side: 7px; --loop: var(--loop) var(--loop) }
      canvas { --wide: var(--side); width: var(--wide); height: var(--none, 9px) }
    </style><script>note(view.offsetWidth, view.offsetHeight)</script>)");
  CHECK(page.notes("--ticks 1") == "7:9\n");
}

TEST_CASE("page: a page may leave out the end tags of its rows and items") {
  const Page page(R"(<table id=grid><tr><td>a<td><table><tr><td>b</table><tr><th>c<td>d<td>e</table>
    <ul id=list><li><p>a<li><ul><li>b</ul></ul><script>
      note(...[...document.querySelectorAll('#grid > tbody > tr'), list].map((row) => row.children.length));
    </script>)");
  CHECK(page.notes("--ticks 1") == "2:3:2\n");
}

TEST_CASE("page: a page's colours may be in Lab and Oklab") {
  const Page page(R"html(<script>
    const c = view.getContext('2d');
    for (c.fillStyle of ['lab(54.29 80.8 69.89)', 'lch(46.278% 67.98 134.38deg)', 'oklab(0.452 -0.0325 -0.3115)',
                         'oklch(70.165% 0.3225 328.36)', 'lch(1, 2, 3)']) {
      note(c.fillStyle);
    }
  </script>)html");
  CHECK(page.notes_under_node("--ticks 1") == "#ff0000 #008000 #0000ff #ff00ff #ff00ff\n");
}

TEST_CASE("page: a page's body has the window's load handler") {
  const Page page("<script>document.body.onload = () => note(document.readyState)</script>");
  CHECK(page.notes("--ticks 1") == "complete\n");
}

TEST_CASE("page: a page's important and layered styles count") {
  const Page page(R"(<style>
      canvas { width: 7px !important } #view { width: 8px } @layer base { canvas { height: 9px } }
    </style><script>view.style.width = '6px'; note(view.offsetWidth, view.offsetHeight)</script>)");
  CHECK(page.notes("--ticks 1") == "7:9\n");
}

TEST_CASE("page: a declaration that is commented out does not count, and a tab is a space") {
  const Page page(R"(<style>#view { //display: none; *width: 9px; height: 30px }</style>
    <p id=text style="/* display: none; */ width: 5px">a&#9;b</p><script>
    note(view.offsetWidth > 9, view.offsetHeight, text.style.display, text.style.width, text.textContent);
  </script>)");
  CHECK(page.notes("--ticks 1") == "true:30::5px:a b\n");
}

TEST_CASE("page: a shorthand in a page's styles undoes its earlier parts") {
  const Page page(
      R"(<style>div { width: 10px; padding-left: 50px } #box { padding: 1px; padding-right: 5px }</style>
    <div id=box></div><script>note(box.clientWidth)</script>)");
  CHECK(page.notes("--ticks 1") == "16\n");
}

TEST_CASE("page: a page's lengths may be worked out, and its margins be shares") {
  const Page page(
      R"(<div id=a style='width: min(100vw, 50lvh * 16 / 9); height: calc((1in - 6px) / 2 + -5px)'></div>
    <div id=b style='width: clamp(10px, 1vw, 20px)'></div>
    <div style='width: 200px'><div id=c style='margin-left: 25%'></div></div>
    <script>note(a.clientWidth, a.clientHeight, b.clientWidth, b.clientHeight, c.clientWidth)</script>)");
  CHECK(page.notes("--ticks 1") == "320:40:10:0:150\n");
}

TEST_CASE("page: keys reach a page's canvas only if it can have the focus") {
  const Page page(R"(<script>
    onkeydown = (event) => note(event.target.localName);
    onkeyup = () => view.tabIndex = 0;
  </script>)");
  CHECK(page.notes("--keys '1 jump; 1; 1 jump'") == "body canvas\n");
}

TEST_CASE("page: a page's audio nodes can be constructed, and its sounds end on time") {
  const Page page(R"(<script>
    const audio = new AudioContext();
    const tick = () => Math.round(performance.now() * 0.06);
    const source = new AudioBufferSourceNode(audio, { buffer: audio.createBuffer(1, 4410, 44100) });
    source.onended = () => note(tick(), audio.currentTime.toFixed(1));
    source.connect(new WaveShaperNode(audio));
    source.start();
  </script>)");
  CHECK(page.notes("--ticks 9") == "6:0.1\n");
}

TEST_CASE("page: promise callbacks run between listeners, and between timers") {
  const Page page(R"(<script>
    const soon = (word) => () => (note(word), Promise.resolve().then(() => note('then')));
    addEventListener('keydown', soon('a'));
    addEventListener('keydown', (event) => note('b', event.timeStamp.toFixed(1)));
    setTimeout(soon('c'));
    setTimeout(soon('d'));
  </script>)");
  CHECK(page.notes("--keys '1 jump'") == "a then b:16.7 c then d then\n");
}

TEST_CASE("page: a cancelled pointerdown holds back the mouse's events") {
  const Page page(R"(<script>
    for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click']) {
      view.addEventListener(type, (event) => (note(type), event.preventDefault()));
    }
  </script>)");
  CHECK(page.notes("--keys '1 click @5,5; 1'") == "pointerdown click\n");
}

TEST_CASE("page: a page has its query, its base, its import map and the date") {
  const Page page(R"(<base href=lib/><script type=importmap>
    { "imports": { "speed": "./one.js" }, "scopes": { "./old/": { "speed": "./two.js" } } }</script>
    <script type=module>
      import one from 'speed';
      import two from './old/main.js';
      note(one, two, import.meta.resolve('speed').slice(-10), location.search, window instanceof Window);
      note(new Intl.DateTimeFormat('en', { year: 'numeric' }).format());
      addEventListener('unhandledrejection', (event) => event.preventDefault());
      Promise.reject(new Error('handled'));
    </script>)");
  page.write("lib/one.js", "export default 1");
  page.write("lib/two.js", "export default 2");
  page.write("lib/old/main.js", "export { default } from 'speed'");
  CHECK(page.notes("--ticks 2", "'index.html?level=3'") == "1:2:lib/one.js:?level=3:true 2024\n");
}

TEST_CASE("page: selectors find elements by their place and their content") {
  const Page page(R"(<div><b id=a></b><i id=b>x</i><b id=c>y</b></div><script>
    for (const kind of ['first-of-type', 'last-of-type', 'empty', 'nth-child(2)']) {
      note(...[...document.querySelectorAll(`div :${kind}`)].map(({ id }) => id));
    }
  </script>)");
  CHECK(page.notes("--ticks 1") == "a:b b:c a b\n");
}

TEST_CASE("page: a page is read in the encoding that it declares") {
  const Page page("");
  page.write("index.html", "<meta charset=shift_jis><script>var log = '\x95\x5c'</script>");
  CHECK(page.notes("--ticks 1") == "表\n");
}

TEST_CASE("page: a page fills its lists and tables, and its audio keeps to types") {
  const Page page(
      R"(<form name=menu><select name=level></select></form><table id=scores></table><script>
    const { level } = document.menu;
    for (const at of [0, 1]) level.options[at] = new Option('level', at + 5, false, at === 1);
    for (const at of [-1, 0]) scores.insertRow(at).insertCell().textContent = at;
    const tone = new AudioContext().createOscillator(), sound = new Audio();
    tone.frequency = 440;
    sound.volume = '0.5';
    note(level.value, scores.textContent, typeof tone.frequency.setValueAtTime, sound.volume + 1);
    navigator.mediaDevices.getUserMedia({ audio: true }).catch((error) => note(error.name));
  </script>)");
  CHECK(page.notes("--ticks 1") == "6:0-1:function:1.5 NotFoundError\n");
}

}  // namespace hazumi::test
