-- LÖVE's own love.graphics, in a window that is on no screen. A run that wants no pixels has Mesa draw nothing, and is
-- started again if the game asks for some.
local ffi = require("ffi")
local run = require("base.run")
local wire = require("base.wire")
require("base.workspace") -- which declares setenv

local Call = wire.Call
local CANVAS, IMAGE = 1, 2
local NO_OPENGL = "LÖVE's own graphics need Mesa: sudo apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri. Or do "
  .. "without them, with game.opengl = false"

if not run.drawing then
  ffi.C.hazumi_setenv("GALLIUM_NOOP", "true", 1)
  -- That driver would queue its calls for a thread, and in Mesa 22.3 it then crashes when a sprite batch is refilled.
  ffi.C.hazumi_setenv("GALLIUM_THREAD", "false", 1)
end

local has_window, window = pcall(_G.require, "love.window")
if not has_window then error(NO_OPENGL, 0) end
local graphics = _G.require("love.graphics")
local present, capture = graphics.present, graphics.captureScreenshot

local screen = {
  graphics = graphics,
  on_present = function() end,
}

local width, height = 800, 600
local shown_size ---@type string?

---@param flags table as for love.window.setMode
function screen.open(new_width, new_height, flags)
  width, height = new_width, new_height
  local wanted = { msaa = flags.msaa, stencil = flags.stencil, depth = flags.depth, vsync = 0 }
  if not window.setMode(width, height, wanted) then error(NO_OPENGL, 0) end
end

function screen.correct_gamma() love._setGammaCorrect(true) end

function screen.size() return width, height end

---@param pixels userdata an ImageData
local function send(pixels)
  local size = table.concat({ pixels:getDimensions() }, " ")
  if size ~= shown_size then
    wire.call(Call.create, CANVAS, width, height, 1, Call.select, CANVAS, Call.show, CANVAS)
    shown_size = size
  end
  wire.call(Call.load, IMAGE, width, height, 1)
  wire.put_bytes(pixels:getPointer(), pixels:getSize())
  wire.call(Call.reset, Call.smoothing, 0, Call.image, IMAGE, 0, 0, width, height, 0, 0, width, height)
  wire.flush()
  pixels:release()
end

-- The window keeps its picture after it has been presented, so it can be presented once more, for a screenshot.
function screen.send()
  if not graphics.isActive() or graphics.getCanvas() then return end
  capture(send)
  present()
end

function graphics.present()
  present()
  screen.on_present()
end

---@param read function that gives the game some pixels
local function needing_pixels(read)
  return function(...)
    run.needs_pixels = not run.drawing
    return read(...)
  end
end

local Canvas = debug.getregistry().Canvas
graphics.captureScreenshot, Canvas.newImageData = needing_pixels(capture), needing_pixels(Canvas.newImageData)

return screen
