-- A plain desktop machine, the same everywhere, with no joystick and no touch screen.
local object = require("engine.object")
local run = require("engine.run")

local joystick = object.constants({}, {
  getJoysticks = { {} },
  getJoystickCount = { 0 },
  getGamepadMappingString = {},
  loadGamepadMappings = {},
  saveGamepadMappings = { "" },
  setGamepadMapping = { true },
})

local touch = object.constants({}, { getTouches = { {} } })

function touch.getPosition() error("Invalid active touch ID", 0) end
touch.getPressure = touch.getPosition

local system = object.constants({}, {
  getOS = { love._os },
  getPowerInfo = { "nobattery" },
  getProcessorCount = { 4 },
  hasBackgroundMusic = { false },
  vibrate = {},
})
object.settings(system, { ClipboardText = { "" } })

function system.openURL(url)
  run.warn("love.system.openURL opens nothing: " .. url)
  return false
end

return { joystick = joystick, touch = touch, system = system }
