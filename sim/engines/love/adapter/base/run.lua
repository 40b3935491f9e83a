-- What the modules of one run share.
local pipe = require("base.pipe")

local run = {
  seed = 0,
  drawing = false, -- whether drawing calls are to be sent at all
  devices = "", -- the words among "gamepad" and "touch" for what the timeline uses
  needs_pixels = false, -- the run must start again, with drawing on
}

local warned = {} ---@type table<string, boolean>

---@param text string
function run.warn(text)
  if not warned[text] then pipe.write_message("@warning", text) end
  warned[text] = true
end

---Words an error with the game's own file and line, also where it was raised inside the adapter.
---@param thread thread that has died of it
---@return string
function run.describe_error(thread, problem)
  local text = tostring(problem):gsub("^hazumi/[%w_/]+%.lua:%d+: ", "")
  for level = 0, math.huge do
    local frame = debug.getinfo(thread, level, "Sl")
    if not frame or text:find("^[^\n]-:%d+: ") then return text end
    if frame.source:find("^@") then return ("%s:%d: %s"):format(frame.source:sub(2), frame.currentline, text) end
  end
end

return run
