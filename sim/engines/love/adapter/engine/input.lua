-- love.keyboard, love.mouse and love.touch, as the timeline holds them. A change is both an event and a state, on its
-- own tick.
local config = require("config")
local events = require("engine.events")
local gamepad = require("engine.gamepad")
local keys = require("engine.keys")
local object = require("base.object")
local stubs = require("base.stubs")
local tables = require("base.tables")

-- As SDL does, a finger also stands for the first button of the mouse.
local MOUSE_BUTTONS = { click = 1, right_click = 2, middle_click = 3, touch = 1 }
local NOTCHES = { wheel_up = 1, wheel_down = -1 }
local FINGER = debug.upvalueid(function() return keys end, 1) -- any light userdata, as LÖVE's ids of touches are

-- How soon, and how near, a press must follow another to make a double click of it.
local SECONDS_APART, PIXELS_APART = 0.499, 4

local keyboard = stubs.settings({}, { KeyRepeat = { false } }, "has")
local mouse = stubs.settings({}, { Visible = { true }, Grabbed = { false } }, "is")
stubs.settings(mouse, { RelativeMode = { false }, Cursor = {} })

local held, pointer = {}, nil ---@type string[], number[]?
local is_down = {} ---@type table<string|integer, boolean> by key, or by the number of a mouse button
local x, y = 0, 0
local takes_text, is_touching = true, false
local seconds = 0
local last_click = { count = 0 }

---@param button string
---@return integer # 1, or 2 for the second press of a double click, and so on
local function count_click(button)
  local last = last_click
  local follows = button == last.button and seconds - last.seconds < SECONDS_APART and
    math.max(math.abs(x - last.x), math.abs(y - last.y)) <= PIXELS_APART
  last_click = { button = button, seconds = seconds, x = x, y = y, count = follows and last.count + 1 or 1 }
  return last_click.count
end

---@param button string
local function press(button)
  local number = MOUSE_BUTTONS[button]
  if is_down[number or button] or NOTCHES[button] or button:find("^pad%.") then return end
  is_down[number or button] = true
  if number then events.push("mousepressed", x, y, number, button == "touch", count_click(button)) end
  if button == "touch" then is_touching = events.push("touchpressed", FINGER, x, y, 0, 0, 1) end
  if number then return end
  if not keys.exists(button) then
    error(("there is no key '%s': under [game], give that button one of LÖVE's key constants"):format(button), 0)
  end
  events.push("keypressed", button, button, false)
  local text = takes_text and keys.text_of(button, is_down.lshift or is_down.rshift)
  if text then events.push("textinput", text) end
end

---@param button string
local function release(button)
  local number = MOUSE_BUTTONS[button]
  if not is_down[number or button] then return end
  is_down[number or button] = nil
  if not number then return events.push("keyreleased", button, button) end
  events.push("mousereleased", x, y, number, button == "touch", last_click.count)
  if button == "touch" then is_touching = not events.push("touchreleased", FINGER, x, y, 0, 0, 1) end
end

local function move(to_x, to_y)
  to_x, to_y = math.floor(to_x), math.floor(to_y)
  if to_x == x and to_y == y then return end
  events.push("mousemoved", to_x, to_y, to_x - x, to_y - y, is_touching)
  if is_touching then events.push("touchmoved", FINGER, to_x, to_y, to_x - x, to_y - y, 1) end
  x, y = to_x, to_y
end

local function any_is_down(first, ...)
  if type(first) == "table" then return any_is_down(unpack(first)) end
  if is_down[first] then return true end
  return (...) ~= nil and any_is_down(...)
end

local touch = {}
local input = { keyboard = keyboard, mouse = mouse, touch = touch }

---Buttons are let go before the pointer moves, and pressed after.
---@param buttons string[]
---@param new_pointer number[]?
function input.apply(buttons, new_pointer)
  seconds = seconds + 1 / config.fps
  local stays = tables.set_of(buttons)
  for _, button in ipairs(held) do
    if not stays[button] then release(button) end
  end
  if new_pointer and new_pointer ~= pointer then move(unpack(new_pointer)) end
  for _, button in ipairs(buttons) do
    press(button)
    if NOTCHES[button] then events.push("wheelmoved", 0, NOTCHES[button]) end
  end
  gamepad.apply(buttons)
  held, pointer = buttons, new_pointer
end

function touch.getTouches() return { is_touching and FINGER or nil } end

function touch.getPosition(id)
  if not is_touching or id ~= FINGER then error("Invalid active touch ID", 0) end
  return x, y
end

function touch.getPressure(id) return touch.getPosition(id) and 1 end

keyboard.isDown, keyboard.isScancodeDown, mouse.isDown = any_is_down, any_is_down, any_is_down

function keyboard.getKeyFromScancode(scancode) return scancode end
function keyboard.getScancodeFromKey(key) return key end
function keyboard.hasScreenKeyboard() return false end
function keyboard.hasTextInput() return takes_text end
function keyboard.setTextInput(enabled) takes_text = enabled end

local Cursor = object.class("Cursor")

function Cursor:getType() return self.kind end

function mouse.getX() return x end
function mouse.getY() return y end
function mouse.getPosition() return x, y end
function mouse.setX(to) move(to, y) end
function mouse.setY(to) move(x, to) end
function mouse.setPosition(to_x, to_y) move(to_x, to_y) end
function mouse.isCursorSupported() return true end
function mouse.newCursor() return object.new(Cursor, { kind = "image" }) end
function mouse.getSystemCursor(kind) return object.new(Cursor, { kind = kind }) end

return input
