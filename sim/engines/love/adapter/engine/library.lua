-- The parts of Lua's library, and of LÖVE's real modules, that would differ between runs.
local clock = require("engine.clock")
local run = require("base.run")

local NEW_YEAR = 1704110400 -- noon on 1 January 2024

-- Most games seed their random numbers with os.time(). The date includes the seed, so those games follow it too.
local function now()
  return NEW_YEAR + run.seed + math.floor(clock.now())
end

local function fix_time_and_seed()
  _G.os.clock = clock.timer.getTime
  function _G.os.time(date) return date and os.time(date) or now() end
  function _G.os.date(format, time) return os.date(format or "%c", time or now()) end
  math.randomseed(run.seed)
  love.math.setRandomSeed(run.seed)
end

-- The memory in use differs from run to run, and many a game shows it in a corner.
local function fix_memory()
  local collect = collectgarbage
  function _G.gcinfo() return 1024 end
  function _G.collectgarbage(option, ...)
    if option == "count" then return _G.gcinfo() end
    return collect(option, ...)
  end
end

local library = {}

function library.install()
  fix_time_and_seed()
  fix_memory()
  function _G.os.exit() error("the game called os.exit", 2) end
end

return library
