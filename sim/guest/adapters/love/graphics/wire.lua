-- Drawing calls on their way to the host, as 64-bit floats. raster/canvas/call_reader.hpp has the whole list.
local ffi = require("ffi")
local pipe = require("host.pipe")

local PIECE = 4096 -- numbers that go out together, so the host works while the game does
local FAR = 1e30 -- stands for NaN, which the host refuses and OpenGL does not draw

local wire = {
  Call = {
    forget_all = 0, select = 1, create = 2, free = 3, show = 4, get_pixels = 9, save = 14, restore = 15, transform = 16,
    alpha = 17, composite = 18, smoothing = 19, color = 23, gradient = 24, pattern = 25, begin_path = 27, move_to = 29,
    line_to = 30, rect = 35, clip = 37, fill = 38, fill_rect = 40, clear_rect = 41, image = 43, put_pixels = 44,
    tint = 46,
  },
}

local capacity, used = 2 * PIECE, 0
local numbers = ffi.new("double[?]", capacity)
local selected

---@param count integer
local function reserve(count)
  if used + count <= capacity then return end
  capacity = 2 * (used + count)
  local larger = ffi.new("double[?]", capacity)
  ffi.copy(larger, numbers, 8 * used)
  numbers = larger
end

local function take()
  local calls = ffi.string(numbers, 8 * used)
  used = 0
  return calls
end

function wire.flush()
  if used > 0 then pipe.send_calls(take()) end
end

---Ends a call that is a question, and waits for the answer.
function wire.ask()
  return pipe.ask(take())
end

---Adds arguments to a call: up to 32, which is the room that it has.
---@param ... number
function wire.put(...)
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    numbers[used + index - 1] = value == value and value or FAR
  end
  used = used + select("#", ...)
end

---@param call integer
---@param ... number
function wire.call(call, ...)
  if used >= PIECE then wire.flush() end
  reserve(40)
  wire.put(call, ...)
end

---@param bytes string|ffi.cdata*
---@param size integer
function wire.put_bytes(bytes, size)
  local count = math.ceil(size / 8)
  reserve(count + 1)
  wire.put(size)
  ffi.copy(numbers + used, bytes, size)
  used = used + count
end

---@param id integer of the bitmap that the calls go to from now on
function wire.select(id)
  if id ~= selected then wire.call(wire.Call.select, id) end
  selected = id
end

local function byte(share)
  return share >= 1 and 255 or share > 0 and math.floor(share * 255 + 0.5) or 0
end

---@return integer # 0xRRGGBBAA
function wire.color(r, g, b, a)
  return ((byte(r) * 256 + byte(g)) * 256 + byte(b)) * 256 + byte(a)
end

return wire
