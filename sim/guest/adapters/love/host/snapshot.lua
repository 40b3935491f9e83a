-- The Lua state as it was before any game ran: every table that can be reached from the globals, and the metatables of
-- strings and of LÖVE's types. Putting their contents back is a reset, for all that lives in Lua.
local snapshot = {}

---@type table<table, {contents: table, metatable: table?}>
local kept = {}

local function keep(value)
  if type(value) ~= "table" or kept[value] then return end
  local contents = {}
  kept[value] = { contents = contents, metatable = debug.getmetatable(value) }
  for key, held in pairs(value) do
    contents[key] = held
    keep(held)
  end
end

function snapshot.take()
  keep(_G)
  keep(getmetatable(""))
  for name, value in pairs(debug.getregistry()) do
    if type(name) == "string" and type(value) == "table" and rawget(value, "__index") then keep(value) end
  end
end

function snapshot.restore()
  for live, was in pairs(kept) do
    debug.setmetatable(live, nil)
    for key in pairs(live) do
      live[key] = was.contents[key]
    end
    for key, value in pairs(was.contents) do
      live[key] = value
    end
    debug.setmetatable(live, was.metatable)
  end
  debug.sethook()
  io.output(io.stdout)
  collectgarbage("restart")
  collectgarbage("setpause", 200)
  collectgarbage("setstepmul", 200)
  collectgarbage()
  jit.on()
  jit.flush()
end

return snapshot
