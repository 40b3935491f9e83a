-- One play of the game, in a fork of its own. A run is a function of its seed and its requests, so the next fork can
-- take it up by being given those requests again. That is how the game restarts itself, and how a game that is not
-- being drawn gets its own pixels when it asks: the run is played again with drawing on. The host sees each row once.
local config = require("config")
local forks = require("session.forks")
local pipe = require("base.pipe")
local probes = require("probes.probes")
local workspace = require("base.workspace")

---@class Play What a fork is handed.
---@field requests string that it answers before any new ones
---@field seed integer
---@field drawing boolean whether the host wants pictures
---@field devices string as base.run has them
---@field reads_pixels boolean whether the game has been seen to want them
---@field restores_files boolean whether the host must first undo what earlier forks wrote
---@field first_tick integer on which the game is loaded; earlier ticks are passed over
---@field rows_sent integer by earlier forks
---@field ticks_printed integer whose prints earlier forks have passed on

local session = {
  pointer = nil, ---@type number[]?
}

local play ---@type Play
local requests = {} ---@type string[] of this run
local tick = -1
local run, game

---@param changes table the fields of the next Play that differ from this one's
local function hand_over(changes)
  for key, value in pairs(changes) do
    play[key] = value
  end
  pipe.flush()
  play.requests = table.concat(requests, "\n") .. "\n" .. pipe.take_unread()
  forks.hand_over(play)
end

local function load_game()
  if play.restores_files then pipe.restore_files() end
  workspace.enter_game()
  run = require("base.run")
  run.seed, run.drawing, run.devices = play.seed, play.drawing or play.reads_pixels, play.devices
  game = require("engine.game")
  game.load()
end

local function check()
  if run.needs_pixels then
    hand_over({ reads_pixels = true, restores_files = true, first_tick = 0, ticks_printed = math.max(tick, 0) + 1 })
  end
  if game.failure then error(game.failure, 0) end
end

---@param handed Play
function session.begin(handed)
  play = handed
  pipe.put_back(play.requests)
  pipe.mute(play.ticks_printed > play.first_tick)
end

---Keeps a request, for the next fork.
---@param line string
function session.note(line)
  if line:find("^reset") then requests = {} end
  if line ~= "draw" and line ~= "list" then requests[#requests + 1] = line end
end

---Loads the game for the greeting.
---@return integer width, integer height
function session.open()
  load_game()
  check()
  return game.picture_size()
end

---@return string # that of OpenGL, once the game has been loaded on it
function session.renderer_version()
  local graphics = require("engine.renderer").graphics
  return graphics.isActive() and select(2, graphics.getRendererInfo()) or "none"
end

---@param drawing boolean for the next reset
function session.set_drawing(drawing)
  play.drawing = drawing
end

---@param devices string for the next reset
function session.set_devices(devices)
  play.devices = devices
end

---Plays a tick, and writes its row unless an earlier fork has.
---@param buttons string[]
function session.step(buttons)
  tick = tick + 1
  if tick < play.first_tick then return end
  if tick == play.ticks_printed then pipe.mute(false) end
  if not game then
    load_game()
  elseif tick > 0 then
    game.tick(buttons, session.pointer)
    if game.wants_restart and not run.needs_pixels then hand_over({ restores_files = false, first_tick = tick }) end
  end
  check()
  if tick < play.rows_sent then return end
  local row = probes.read()
  check() -- a probe may have asked for pixels too
  if not config.opengl then game.send_drawing() end
  pipe.write("@row " .. row .. "\n")
  play.rows_sent = tick + 1
end

---Sends the picture, which LÖVE's own graphics do only when they are asked.
function session.draw()
  game.send_drawing()
  pipe.write("@frame\n\n")
end

---The game that was loaded for the greeting can play the first run, if that has the same settings.
---@param seed integer
function session.reset(seed)
  local is_set_up_alike = game and run.drawing == (play.drawing or play.reads_pixels) and run.devices == play.devices
  local suits = not game or (tick < 0 and seed == play.seed and is_set_up_alike)
  if not suits then
    hand_over({ seed = seed, restores_files = true, first_tick = 0, rows_sent = 0, ticks_printed = 0 })
  end
  session.step({})
end

return session
