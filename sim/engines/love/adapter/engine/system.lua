-- love.system: a plain desktop machine, the same everywhere.
local run = require("base.run")
local stubs = require("base.stubs")

local system = stubs.constants({}, {
  getOS = { love._os },
  getPowerInfo = { "nobattery" },
  getProcessorCount = { 4 },
  hasBackgroundMusic = { false },
  vibrate = {},
})
stubs.settings(system, { ClipboardText = { "" } })

function system.openURL(url)
  run.warn("love.system.openURL opens nothing: " .. url)
  return false
end

return system
