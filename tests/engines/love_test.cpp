#include <fmt/format.h>

#include "tests/support/check.hpp"
#include "tests/support/engines.hpp"

namespace hazumi::test {
namespace {

bool lacks_love() { return engines_among("love").empty(); }

/// A sandbox with a project in `game`.
struct LoveProject : Sandbox {
  explicit LoveProject(std::string_view main) { write("game/main.lua", main); }

  static std::string tracing(const std::string& rest) {
    return "hazumi trace game/main.lua -q --no-header " + rest;
  }
  std::string trace(const std::string& rest) const { return ok(tracing(rest)); }

  /// A probe's last value in each of three runs of one process, which must all be the same.
  std::string swept(const std::string& probe) const {
    const Result result = run(fmt::format(
        "hazumi sweep game/main.lua -q -j1 --ticks 3 --no-header --param 'n=N = {{}}' --vary "
        "n=1,2,3 --probe 'it={}' --metric 'max(it)' | cut -d, -f3 | uniq",
        probe));
    CHECK(result.err.empty());
    return result.out;
  }
};

}  // namespace

TEST_CASE("LOVE: a .love file is played, and tuned, as its folder is") {
  if (lacks_love()) return;
  const LoveProject game("function love.update() x = require('parts.speed') end");
  game.write("game/parts/speed.lua", "local SPEED = 2\nreturn SPEED");
  game.write("broken.love", "not a zip");
  game.ok("cd game && python3 -m zipfile -c ../game.love main.lua parts");
  const std::string trace = "XDG_CACHE_HOME=$PWD/cache hazumi trace -q --no-header --ticks 1 ";
  CHECK(game.ok(trace + "game.love --probe x") == "1,2\n");
  CHECK(game.ok(trace + "game.love --probe x --param 's=SPEED = {}' --set s=5") == "1,5\n");
  CHECK_THAT(game.run(trace + "broken.love").err, has("no zip file"));
}

TEST_CASE("LOVE: probes see the locals of callbacks, and any others at game.scope") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local ticks = 0
    function love.update()
      ticks = ticks + 1
      require("hero").move(ticks)
    end)");
  game.write("game/hero.lua", R"(
    local hero = { -- a comment
      x = 10,
    }
    return { move = function(by)
      local doubled = 2 * by --[[ twice
      as far ]]
      hero.x = hero.x + doubled
      return doubled
    end })");
  CHECK(game.trace("--ticks 2 --probe ticks") == "1,1\n2,2\n");
  for (const std::string scope : {"local hero", "local doubled", "return doubled"}) {
    CHECK(game.trace("--ticks 2 --probe hero.x --set 'game.scope=" + scope + "'") ==
          "1,12\n2,16\n");
  }
  CHECK(game.trace("--ticks 2 --probe doubled --set 'game.scope=local doubled'") == "1,2\n2,4\n");
  CHECK_THAT(game.run(game.tracing("--ticks 2 --probe hero.x")).err, has("set game.scope"));
}

TEST_CASE("LOVE: pairs and next have one order, whatever the keys") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local mixed, objects = { "one", pear = 1, apple = 1, [true] = 1, [0] = 1, fig = 1 }, {}
    for id = 1, 12 do objects[{ id = id }] = true end
    keys, ids, left = "", "", ""
    for key in pairs(mixed) do keys = keys .. tostring(key) .. ";" end
    for object in next, objects do ids = ids .. object.id .. ";" end
    for key in next, mixed do
      mixed[key], mixed.fig = nil, nil
      left = left .. tostring(key) .. (next(mixed) and " " or ".")
    end)");
  CHECK(game.trace("--ticks 1 --probe keys,ids,left") ==
        "1,0;1;apple;fig;pear;true;,1;2;3;4;5;6;7;8;9;10;11;12;,0 1 apple pear true.\n");
}

TEST_CASE("LOVE: a loop that never returns is stepped frame by frame") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    function love.run()
      frames = 0
      while true do
        local start = love.timer.getTime()
        love.event.pump()
        frames = frames + 1
        while love.timer.getTime() < start + 0.05 do love.timer.sleep(0.001) end
        love.graphics.present()
      end
    end)");
  CHECK(game.trace("--ticks 3 --probe frames") == "1,1\n2,2\n3,3\n");
}

TEST_CASE("LOVE: a reset undoes what a game does to Lua, to LÖVE and to its saves") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local N = 0
    local ffi = require("ffi")
    ffi.cdef("typedef struct { int x; } Spot;")
    ffi.metatype("Spot", {})
    local transform = getmetatable(love.math.newTransform())
    is_fresh = not (string.seen or transform.seen or love.filesystem.getInfo("slot")
      or io.open("score.txt")) and love.physics.getMeter() == 30
    string.seen, transform.seen, math.floor, love.graphics.setColor = true, true, nil, nil
    love.filesystem.createDirectory("slot")
    assert(io.open("score.txt", "w")):close()
    love.physics.setMeter(64)
    setmetatable(_G, { __index = error, __newindex = error }))");
  CHECK(game.swept("is_fresh") == "1\n");
  CHECK(game.files("game").size() == 1);
}

TEST_CASE(
    "LOVE: a game sees its own writes to its folder, and the user's files stay as they were") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local N = 0
    local source = love.filesystem.getSource() .. "/"
    local log = assert(io.open("log.txt", "a"))
    log:write("2")
    log:close()
    io.output(source .. "art/b.txt"):write("new")
    io.output():close()
    works = os.remove(source .. "art/a.txt") and os.rename("art/b.txt", "c.txt")
      and io.lines("log.txt")() == "12" and love.filesystem.read("c.txt") == "new")");
  for (const char* name : {"game/log.txt", "game/art/a.txt", "game/art/b.txt"}) {
    game.write(name, "1");
  }
  CHECK(game.swept("works") == "1\n");
  CHECK(game.ok("cd game && cat log.txt art/* && ls") == "111art\nlog.txt\nmain.lua\n");
}

TEST_CASE("LOVE: a name that two callbacks mean differently is an error") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    do local x = 1; function love.update() x = x + 1 end end
    do local x = 7; function love.draw() return x end end)");
  CHECK_THAT(game.run(game.tracing("--ticks 2 --probe x")).err,
             has("probe x") && has("game.scope"));
}

TEST_CASE("LOVE: the files beside one that has a parameter look as they do in the project") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local N = 0
    local info = love.filesystem.getInfo
    is_plain = info("art", "directory") and info("map.txt", "file").size == 5
      and io.lines("map.txt")() == "12345" and #love.filesystem.getDirectoryItems("") == 3)");
  game.write("game/art/none.txt", "");
  game.write("game/map.txt", "12345");
  CHECK(game.swept("is_plain") == "1\n");
}

TEST_CASE("LOVE: sounds and threads keep the game's time") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    jingle = love.audio.newSource(love.sound.newSoundData(400, 10000, 16, 1))
    jingle:play()
    local worker = love.thread.newThread([[
      local jobs, results = ...
      require("love.timer")
      while true do
        leaked = true
        results:push(2 * jobs:demand())
        love.timer.sleep(1)
      end]])
    local jobs, results = love.thread.newChannel(), love.thread.newChannel()
    worker:start(jobs, results)
    function love.update()
      jobs:push(result or 1)
      result = results:demand()
    end)");
  CHECK(game.trace("--ticks 3 --probe 'plays=jingle:isPlaying(),result,own=not leaked'") ==
        "1,1,2,1\n2,1,4,1\n3,0,8,1\n");
}

TEST_CASE("LOVE: a game reads its own pixels, though no picture is wanted") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local canvas, ticks = love.graphics.newCanvas(4, 4), 0
    function love.update()
      ticks = ticks + 1
      print(ticks)
      if ticks == 1 then canvas:renderTo(function() love.graphics.clear(0, 1, 0) end) end
      if ticks == 2 then green = select(2, canvas:newImageData():getPixel(1, 1)) end
    end)");
  const Result result = game.run(game.tracing("--ticks 3 --probe green"));
  CHECK(result.out == "1,\n2,1\n3,1\n");
  CHECK(result.err == "1\n2\n3\n");
}

TEST_CASE("LOVE: a game that restarts keeps its saves, and one that quits stands still") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    starts = #(love.filesystem.read("starts") or "") + 1
    love.filesystem.append("starts", ".")
    function love.update() love.event.quit(starts == 1 and "restart" or 0) end)");
  const Result result = game.run(game.tracing("--ticks 5 --probe starts"));
  CHECK(result.out == "1,1\n2,2\n3,2\n4,2\n5,2\n");
  CHECK_THAT(result.err, has("has quit"));
}

TEST_CASE("LOVE: a misuse of the API is blamed on the game's line, and a wrong key is refused") {
  if (lacks_love()) return;
  const LoveProject game("function love.draw()\n  love.graphics.draw(nothing)\nend");
  CHECK_THAT(game.run(game.tracing("--ticks 1")).err, has("main.lua:2: bad argument (Drawable"));
  CHECK_THAT(game.run(game.tracing("--keys '1 fire'")).err, has("no key 'fire'"));
}

TEST_CASE("LOVE: what has no place or size is not drawn, and is no error") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local g = love.graphics
    local image = g.newImage(love.image.newImageData(4, 4))
    function love.draw()
      for _, odd in ipairs({ 0 / 0, math.huge, -1e9, 0 }) do
        for _, mode in ipairs({ "fill", "line" }) do
          g.rectangle(mode, odd, 0, 9, odd)
          g.circle(mode, 9, 9, odd)
          g.arc(mode, 9, 9, 5, 0, odd)
          g.polygon(mode, 0, 0, odd, 5, 9, 9)
        end
        g.draw(image, 0, 0, odd, odd)
        g.draw(image, g.newQuad(odd, 0, 4, 4, 4, odd))
        g.printf("a b", 0, 0, odd, "center")
      end
    end)");
  CHECK(game.run("hazumi render game/main.lua -q --ticks 1 -o frames/").err.empty());
}

TEST_CASE("LOVE: a shader starts the command again on LÖVE's own graphics") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local N, ticks, canvas = 0, 0, love.graphics.newCanvas(8, 8)
    function love.draw()
      ticks = ticks + 1
      if ticks == 600 then
        love.graphics.setShader(love.graphics.newShader(
          "vec4 effect(vec4 c, Image t, vec2 uv, vec2 at) { return vec4(0.0, 1.0, 0.0, 1.0); }"))
      end
      canvas:renderTo(function() love.graphics.rectangle("fill", 0, 0, 8, 8) end)
      if ticks == 601 then red = canvas:newImageData():getPixel(4, 4) end
      love.graphics.draw(canvas)
    end)");
  game.write("game/conf.lua", "function love.conf(t) t.window.width, t.window.height = 16, 16 end");
  const Result traced =
      game.run("hazumi trace game/main.lua --ticks 601 --probe red --columns red");
  CHECK(traced.err ==
        "hazumi: LÖVE draws with its own graphics, for a shader, so the run starts again\n");
  CHECK(std::ranges::count(traced.out, '\n') == 602);
  CHECK(traced.out.ends_with("\n0\n"));
  CHECK(game.ok("hazumi sweep game/main.lua --ticks 601 --no-header --param 'n=N, ticks, canvas = "
                "{},' --vary n=1,2 --probe red --metric 'max(red)'") == "1,1,0\n2,2,0\n");

  const std::string render = "hazumi render game/main.lua -q --from 599 --to 600 -o frames/";
  game.ok(render);
  CHECK(game.image("frames/00599.png").at(4, 4) == colors::white);
  CHECK(game.image("frames/00600.png").at(4, 4) == rgb(0x00FF00));
  CHECK_THAT(game.run(render + " --set game.opengl=false").err, has("a shader is left out"));
  CHECK(game.image("frames/00600.png").at(4, 4) == colors::white);

  game.write("case.toml", "game.love = 'game'\ncheck.frames = [600]");
  game.ok("hazumi check case.toml --allow-run --update && hazumi check case.toml --allow-run");
  CHECK(game.image("case.golden/00600.png").at(4, 4) == rgb(0x00FF00));
}

TEST_CASE("LOVE: what the canvas would only approximate steps aside") {
  if (lacks_love()) return;
  const std::string call =
      GENERATE("g.setDepthMode('less', true)", "g.newCanvas(4, 4, { format = 'r8' })",
               "g.newImage(love.image.newImageData(4, 4), { mipmaps = true })",
               "g.newArrayImage({ love.image.newImageData(4, 4) })",
               "g.setColorMask(true, true, true, false)",
               "g.newCanvas():renderTo(function() g.setBlendMode('add') g.points(1, 1) end)",
               "g.newCanvas():renderTo(function() g.clear(1, 1, 1, 0) end)");
  const LoveProject game("local g = love.graphics\nfunction love.draw() " + call + " end");
  const Result result = game.run("hazumi render game/main.lua --at 1 -o a.png");
  CHECK(result.status == 0);
  CHECK_THAT(result.err, has("with its own graphics"));
}

TEST_CASE("LOVE: a video plays in the game's time") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    video = love.graphics.newVideo("film.ogv")
    video:play()
    function love.draw() love.graphics.draw(video) end)");
  game.ok(
      "ffmpeg -v error -f lavfi -i color=red:32x32:d=0.25:r=20 -f lavfi -i "
      "color=blue:32x32:d=0.25:r=20 -filter_complex concat -g 1 game/film.ogv");
  game.ok("hazumi render game/main.lua -q --from 10 --to 20 --every 10 -o frames/");
  CHECK(game.image("frames/00010.png").at(9, 9).r > 200);
  CHECK(game.image("frames/00020.png").at(9, 9).b > 200);
  CHECK_THAT(game.trace("--ticks 40 --probe 'plays=video:isPlaying()'"),
             has("\n20,1\n") && has("\n40,0\n"));
}

TEST_CASE("LOVE: a game that sleeps out its frames moves its clock by that much") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local due = 0
    function love.update(dt)
      due, rate = due + 1 / RATE, math.floor(1 / dt + 0.5)
      love.timer.sleep(due - love.timer.getTime())
    end)");
  const std::string flags = "--from 9 --to 9 --probe rate --set game.setup=RATE=";
  CHECK(game.trace(flags + "30") == "9,30\n");
  CHECK(game.trace(flags + "60") == "9,60\n");
}

TEST_CASE("LOVE: a game may refill its sprite batches though nothing is drawn") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local image, batches = love.graphics.newImage(love.image.newImageData(4, 4)), {}
    for i = 1, 9 do batches[i] = love.graphics.newSpriteBatch(image, 999) end
    function love.draw()
      for _, batch in ipairs(batches) do
        batch:clear()
        for i = 1, 99 do batch:add(i, i) end
        love.graphics.draw(batch)
        count = batch:getCount()
      end
    end)");
  CHECK(game.trace("--from 60 --to 60 --probe count --set game.opengl=true") == "60,99\n");
}

TEST_CASE("LOVE: the memory in use is the same in every run") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local kept = {}
    function love.update() kept[#kept + 1], used = {}, collectgarbage("count"); collectgarbage() end)");
  CHECK(game.trace("--from 8 --to 9 --probe used") == "8,1024\n9,1024\n");
}

TEST_CASE("LOVE: next empties a set in order, and calls no key's __eq") {
  if (lacks_love()) return;
  const LoveProject game(R"(
    local ffi, open = require("ffi"), { c = 1, a = 1, d = 1 }
    local Spot = ffi.metatype("struct { int x; }", { __eq = function(a, b) return a.x == b.x end })
    order, sum = "", 0
    while next(open) do
      local key = next(open)
      order, open[key] = order .. key, nil
      if key == "a" then open.b = 1 end
    end
    for key, value in pairs({ [Spot(1)] = Spot(2), [Spot(3)] = Spot(4) }) do
      sum = sum + key.x + value.x
    end)");
  CHECK(game.trace("--ticks 1 --probe order,sum") == "1,abcd,10\n");
}

TEST_CASE("LOVE: every page of the sampler is within 1% of what LÖVE draws") {
  if (lacks_love()) return;
  const Sandbox box;
  const std::string sampler = "\"$ROOT/tests/engines/love_sampler\"";
  box.ok("mkdir real && XDG_DATA_HOME=$PWD xvfb-run -a love " + sampler + " real");
  const size_t pages = box.files("real").size();
  REQUIRE(pages > 10);
  for (const std::string opengl : {"true", "false"}) {
    const Result ours =
        box.run(fmt::format("hazumi render {}/main.lua -q --ticks {} --set game.opengl={} -o ours/",
                            sampler, pages, opengl));
    CHECK(ours.err.empty());
    for (size_t page = 1; page <= pages; ++page) {
      const std::string name = fmt::format("/{:05}.png", page);
      INFO(opengl << name);
      CHECK(share_unlike(box.image("real" + name), box.image("ours" + name)) < 0.01);
    }
  }
}

}  // namespace hazumi::test
