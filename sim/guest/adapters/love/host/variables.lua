-- The variables that a probe sees where there is no game.scope: the globals, and the locals that the game's callbacks
-- close over, or the functions that those close over. That finds a `local player` at the top of main.lua.
local CALLBACKS = { "update", "draw", "load", "keypressed", "keyreleased", "mousepressed", "run" }

---@alias Upvalue {owner: function, index: integer}

local found = {} ---@type table<string, Upvalue>

---Breadth first, so that the nearest of that name wins.
---@param name string
---@return Upvalue?
local function search(name)
  local queue, seen = {}, {}
  local function add(value)
    if type(value) == "function" and not seen[value] and debug.getinfo(value, "S").source:find("^@") then
      queue[#queue + 1], seen[value] = value, true
    end
  end
  for _, callback in ipairs(CALLBACKS) do
    add(rawget(_G.love, callback))
  end
  for _, owner in ipairs(queue) do
    for index = 1, debug.getinfo(owner, "u").nups do
      local its_name, value = debug.getupvalue(owner, index)
      if its_name == name then return { owner = owner, index = index } end
      add(value)
    end
  end
end

---@param name string
---@return Upvalue? # nil for a global
local function place_of(name)
  if not found[name] and rawget(_G, name) == nil then found[name] = search(name) end
  return found[name]
end

local variables = {}

---For setfenv.
variables.environment = setmetatable({}, {
  __index = function(_, name)
    local place = place_of(name)
    if not place then return rawget(_G, name) end
    local _, value = debug.getupvalue(place.owner, place.index)
    return value
  end,
  __newindex = function(_, name, value)
    local place = place_of(name)
    if place then
      debug.setupvalue(place.owner, place.index, value)
    else
      rawset(_G, name, value)
    end
  end,
})

function variables.forget()
  found = {}
end

return variables
