-- What LÖVE does before love.run: it reads conf.lua, loads the modules, opens the window and runs main.lua.
local renderer = require("engine.renderer")
local run = require("base.run")
local window = require("engine.window")

local modules = {
  audio = require("engine.audio"),
  event = require("engine.events").module,
  graphics = renderer.graphics,
  joystick = require("engine.gamepad").module,
  keyboard = require("engine.input").keyboard,
  mouse = require("engine.input").mouse,
  system = require("engine.system"),
  thread = require("engine.threads").module,
  timer = require("engine.clock").timer,
  touch = require("engine.input").touch,
  video = renderer.video,
  window = window,
}
for _, name in ipairs({ "data", "font", "image", "math", "physics", "sound" }) do
  modules[name] = _G.love[name]
end

local function default_settings()
  local wanted = {}
  for name in pairs(modules) do
    wanted[name] = true
  end
  local width, height, flags = window.getMode()
  flags.width, flags.height = width, height
  return { title = "Untitled", version = love._version, window = flags, modules = wanted, audio = {} }
end

---Unlike `require`, this lets the file yield.
---@param name string
local function run_file(name)
  local chunk, problem = _G.love.filesystem.load(name .. ".lua")
  if not chunk then error(problem, 0) end
  package.loaded[name] = chunk(name) or true
end

local boot = {}

function boot.install()
  require("engine.library").install()
  require("engine.network").install()
  require("engine.order").install()
  require("probes.scope").install()
  for name, module in pairs(modules) do
    _G.love[name], package.loaded["love." .. name] = module, nil
    package.preload["love." .. name] = function()
      _G.love[name] = module
      return module
    end
  end
  require("engine.threads").remember_globals()
  love.filesystem.setIdentity("game", true)
end

function boot.load_game()
  if not love.filesystem.getInfo("main.lua") then error("there is no main.lua at the top of the project", 0) end
  local settings = default_settings()
  if love.filesystem.getInfo("conf.lua") then run_file("conf") end
  if _G.love.conf then _G.love.conf(settings) end
  for name in pairs(modules) do
    if not settings.modules[name] then _G.love[name] = nil end
  end
  love.createhandlers()
  if not love.isVersionCompatible(tostring(settings.version)) then
    run.warn(("the game is for LÖVE %s, and this is %s"):format(settings.version, love._version))
  end
  if settings.gammacorrect then renderer.screen.correct_gamma() end
  if settings.window and settings.modules.window then
    window.setTitle(settings.window.title or settings.title)
    window.setMode(settings.window.width, settings.window.height, settings.window)
  end
  love.filesystem.setIdentity(settings.identity or love.filesystem.getIdentity(), settings.appendidentity)
  require("engine.events").push_first()
  require("engine.gamepad").announce()
  run_file("main")
end

return boot
