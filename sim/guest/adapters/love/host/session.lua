-- Runs of one game. A run is a function of its seed and its input. So when a game that is not being drawn asks for its
-- own pixels, the run is played again from its start with drawing on, and the host is none the wiser.
local config = require("config")
local pipe = require("host.pipe")
local probes = require("host.probes")
local room = require("host.room")
local snapshot = require("host.snapshot")

---@alias Span {ticks: integer, buttons: string[], pointer: number[]?} Ticks with the same input.

local session = {
  pointer = nil, ---@type number[]?
}

local seed, drawing = config.seed, config.drawing
local history = {} ---@type Span[]
local reads_pixels = false
local is_unused = true -- whether the game is still the one that was loaded for the greeting
local forget_run, run, game

---@param keeps_saves boolean
local function load_game(keeps_saves)
  if run then run.clean_up() end
  run, game = nil, nil
  forget_run()
  probes.forget_run()
  snapshot.restore()
  if not keeps_saves then room.forget_saves() end
  run = require("engine.run")
  run.seed, run.drawing = seed, drawing or reads_pixels
  game = require("engine.game")
  game.load()
end

---@param span Span
local function advance(span)
  game.tick(span.buttons, span.pointer)
  if game.wants_restart and not run.needs_pixels then load_game(true) end
end

local function replay_with_pixels()
  reads_pixels = true
  pipe.mute(true)
  load_game(false)
  for _, span in ipairs(history) do
    for _ = 1, span.ticks do
      advance(span)
    end
  end
  pipe.mute(false)
end

local function check()
  if run.needs_pixels then replay_with_pixels() end
  if game.failure then error(game.failure, 0) end
end

---@param forget fun()
function session.prepare(forget)
  forget_run = forget
  room.put_game_in_place()
  snapshot.take()
end

---Loads the game for the greeting.
---@return integer width, integer height
function session.open()
  load_game(false)
  check()
  return game.picture_size()
end

---@param new_seed integer
---@param new_drawing boolean
function session.reset(new_seed, new_drawing)
  local is_loaded = is_unused and seed == new_seed and drawing == new_drawing
  seed, drawing, history, is_unused, session.pointer = new_seed, new_drawing, {}, false, nil
  if not is_loaded then load_game(false) end
end

---@param buttons string[] for the steps that follow
function session.hold(buttons)
  history[#history + 1] = { ticks = 0, buttons = buttons, pointer = session.pointer }
end

function session.step()
  local span = history[#history]
  span.ticks = span.ticks + 1
  advance(span)
end

---@return string
function session.row()
  check()
  local row = probes.read()
  game.send_drawing()
  return row
end

return session
