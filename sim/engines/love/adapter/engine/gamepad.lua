-- love.joystick: one gamepad, which is plugged in if the timeline uses it.
local events = require("engine.events")
local object = require("base.object")
local run = require("base.run")
local stubs = require("base.stubs")

-- These are in the order in which the host numbers them, from 0. To LÖVE, the two triggers are axes.
local BUTTONS = {
  "a", "b", "x", "y", "leftshoulder", "rightshoulder", "triggerleft", "triggerright", "back", "start", "leftstick",
  "rightstick", "dpup", "dpdown", "dpleft", "dpright",
}
local AXES = { "leftx", "lefty", "rightx", "righty" }

-- The numbers that SDL gives the same controls of an Xbox pad, for games that take it as a plain joystick.
local PLAIN_BUTTONS = {
  "a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "guide", "leftstick", "rightstick",
}
local PLAIN_AXES = { "leftx", "lefty", "triggerleft", "rightx", "righty", "triggerright" }

local values = {} ---@type table<string, number> by a control's name

local Joystick = stubs.constants(object.class("Joystick"), {
  getAxisCount = { #PLAIN_AXES },
  getButtonCount = { #PLAIN_BUTTONS },
  getDeviceInfo = { 0x045e, 0x028e, 0x0114 },
  getGUID = { "030000005e0400008e02000014010000" },
  getGamepadMapping = {},
  getGamepadMappingString = {},
  getHatCount = { 1 },
  getID = { 1, 1 },
  getName = { "Xbox 360 Controller" },
  getVibration = { 0, 0 },
  isConnected = { true },
  isGamepad = { true },
  isVibrationSupported = { false },
  setVibration = { false },
})

---@param names table<any, string>? by which the arguments stand for controls
local function any_is_down(names, first, ...)
  if type(first) == "table" then return any_is_down(names, unpack(first)) end
  if (values[names and names[first] or first] or 0) > 0 then return true end
  return (...) ~= nil and any_is_down(names, ...)
end

function Joystick.isGamepadDown(_, ...) return any_is_down(nil, ...) end
function Joystick.isDown(_, ...) return any_is_down(PLAIN_BUTTONS, ...) end
function Joystick.getGamepadAxis(_, name) return values[name] or 0 end

function Joystick.getAxis(_, number)
  local name = PLAIN_AXES[number] or ""
  return name:find("^trigger") and 2 * (values[name] or 0) - 1 or values[name] or 0
end

function Joystick:getAxes()
  local all = {}
  for number = 1, #PLAIN_AXES do
    all[number] = self:getAxis(number)
  end
  return unpack(all)
end

function Joystick.getHat()
  local way = (values.dpleft and "l" or values.dpright and "r" or "") ..
    (values.dpup and "u" or values.dpdown and "d" or "")
  return way == "" and "c" or way
end

local joystick = object.new(Joystick, {})

local gamepad = {
  module = stubs.constants({}, {
    getGamepadMappingString = {},
    loadGamepadMappings = {},
    saveGamepadMappings = { "" },
    setGamepadMapping = { true },
  }),
}

local function is_plugged_in() return run.devices:find("gamepad") ~= nil end

function gamepad.module.getJoysticks() return { is_plugged_in() and joystick or nil } end
function gamepad.module.getJoystickCount() return is_plugged_in() and 1 or 0 end

function gamepad.announce()
  if is_plugged_in() then events.push("joystickadded", joystick) end
end

---@param before table<string, number>
---@param hat_before string
local function push_changes(before, hat_before)
  local function has_flipped(name) return (values[name] == nil) ~= (before[name] == nil) end
  for number, name in ipairs(PLAIN_AXES) do
    if values[name] ~= before[name] then
      events.push("gamepadaxis", joystick, name, values[name] or 0)
      events.push("joystickaxis", joystick, number, joystick:getAxis(number))
    end
  end
  for _, name in ipairs(BUTTONS) do
    if not name:find("^trigger") and has_flipped(name) then
      events.push(values[name] and "gamepadpressed" or "gamepadreleased", joystick, name)
    end
  end
  for number, name in ipairs(PLAIN_BUTTONS) do
    if has_flipped(name) then
      events.push(values[name] and "joystickpressed" or "joystickreleased", joystick, number)
    end
  end
  if joystick:getHat() ~= hat_before then events.push("joystickhat", joystick, 1, joystick:getHat()) end
end

---@param words string[] among which the gamepad's are such as "pad.axis.0=-0.5"
function gamepad.apply(words)
  if not is_plugged_in() then return end
  local before, hat_before = values, joystick:getHat()
  values = {}
  for _, word in ipairs(words) do
    local kind, index, value = word:match("^pad%.(%a+)%.(%d+)=(.*)")
    local name = kind and (kind == "axis" and AXES or BUTTONS)[index + 1]
    if name then values[name] = math.max(-1, math.min(1, (values[name] or 0) + value)) end
  end
  push_changes(before, hat_before)
end

return gamepad
