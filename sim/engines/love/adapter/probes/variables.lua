-- The variables that a probe sees where there is no game.scope: the globals, and the locals that the game's callbacks
-- close over, or the functions that those close over. That finds a `local player` at the top of main.lua.
local CALLBACKS = { "update", "draw", "load", "keypressed", "keyreleased", "mousepressed", "run" }

local BUILT_IN = {} ---@type table<string, boolean>
for name in pairs(_G) do
  BUILT_IN[name] = true
end

---@alias Upvalue {owner: function, index: integer}

local variables = {
  ambiguity = nil, ---@type string? set once a name has been used that stands for two variables
}

local found = {} ---@type table<string, Upvalue[]>

---@param name string? nil for any
---@return Upvalue[] # one for each local of that name
local function search(name)
  local queue, seen, locals = {}, {}, {}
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
      local identity = debug.upvalueid(owner, index)
      if its_name == (name or its_name) and not seen[identity] then
        locals[#locals + 1], seen[identity] = { owner = owner, index = index }, true
      end
      add(value)
    end
  end
  return locals
end

---@param place Upvalue
local function value_of(place)
  return (select(2, debug.getupvalue(place.owner, place.index)))
end

---@param name string
---@param locals Upvalue[]
---@return string
local function describe_ambiguity(name, locals)
  local places = { rawget(_G, name) ~= nil and "a global" or nil }
  for _, place in ipairs(locals) do
    local info = debug.getinfo(place.owner, "S")
    places[#places + 1] = ("a local that the function at %s:%d uses"):format(info.source:sub(2), info.linedefined)
  end
  return ("%s is in %d scopes (%s); set game.scope to some text of the source where the right one is in sight"):format(
    name, #places, table.concat(places, ", "))
end

---Two variables that hold the same thing, such as a module that two files require, are as good as one. A local comes
---before a global that the game did not make, such as `type` or `arg`.
---@param name string
---@return Upvalue? # nil for a global
local function place_of(name)
  local global = rawget(_G, name)
  if not found[name] or (#found[name] == 0 and global == nil) then found[name] = search(name) end
  local locals = found[name]
  if not locals[1] then return nil end
  local value = value_of(locals[1])
  local function differs(other) return not rawequal(other, value) and (other == other or value == value) end
  local is_ambiguous = global ~= nil and not BUILT_IN[name] and differs(global)
  for index = 2, #locals do
    is_ambiguous = is_ambiguous or differs(value_of(locals[index]))
  end
  if is_ambiguous then
    variables.ambiguity = describe_ambiguity(name, locals)
    error(variables.ambiguity, 0)
  end
  return locals[1]
end

---@return table<string, any> # what a probe can name, but for any name that is ambiguous
function variables.all()
  local all, is_ambiguous = {}, {}
  for name, value in next, _G do
    if type(name) == "string" and name:find("^[%a_][%w_]*$") and not BUILT_IN[name] then all[name] = value end
  end
  for _, place in ipairs(search()) do
    local name, value = debug.getupvalue(place.owner, place.index)
    if all[name] ~= nil and not rawequal(all[name], value) then is_ambiguous[name] = true end
    all[name] = value
  end
  for name in next, is_ambiguous do
    all[name] = nil
  end
  return all
end

---An environment for setfenv, in which a name means what it does to a probe.
variables.environment = setmetatable({}, {
  __index = function(_, name)
    local place = place_of(name)
    if not place then return rawget(_G, name) end
    return value_of(place)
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

return variables
