-- Lists what the game has now, for `inspect` and `init`: each value that can be reached from its variables, under the
-- plainest expression that reaches it.
local plain_text = require("probes.plain_text")
local variables = require("probes.variables")

local MOST_VALUES, MOST_COST, MOST_KEYS, MOST_ITEMS, LONGEST_TEXT = 4000, 18, 1500, 12, 100

---@alias Reached {path: string, value: any, scope: integer} Its scope is an index from 0, or -1 where it needs none.

---@param text string
local function json_text(text)
  return '"' .. plain_text(text):gsub('["\\]', "\\%0") .. '"'
end

---@return string?
local function json_of(value)
  local kind = type(value)
  if kind == "string" then return #value <= LONGEST_TEXT and json_text(value) or nil end
  if kind == "number" then return value - value == 0 and ("%.17g"):format(value) or nil end
  return kind == "boolean" and tostring(value) or nil
end

---Whether an item says that it is the player, and so is listed however late in its list it comes.
local function is_player(item)
  if type(item) ~= "table" then return false end
  local is_read, label = pcall(function() return item.name or item.type or item.tag or item.class.name end)
  return is_read and type(label) == "string" and label:lower() == "player"
end

---@return table<string, any> # by the text that is added to the owner's expression
local function members_of(owner)
  local members = {}
  if type(owner) == "table" then
    local count = 0
    for key, value in next, owner do
      count = count + 1
      if count > MOST_KEYS then break end
      if type(key) == "string" then
        local is_name = key:find("^[%a_][%w_]*$") and loadstring("local " .. key)
        members[is_name and "." .. key or ("[%q]"):format(key)] = value
      elseif type(key) == "number" and key % 1 == 0 and key >= 0 and (key <= MOST_ITEMS or is_player(value)) then
        members[("[%d]"):format(key)] = value
      end
    end
    -- A switcher of states, such as hump's, keeps them in a local, and shows only the present one.
    if type(members[".current"]) == "function" then pcall(function() members[".current()"] = owner.current() end) end
  elseif type(owner) == "cdata" then
    pcall(function() members[".x"], members[".y"] = owner.x, owner.y end)
  elseif type(owner) == "userdata" then
    pcall(function() if owner:typeOf("Body") then members[":getX()"], members[":getY()"] = owner:getPosition() end end)
  end
  return members
end

---Names only decide what is listed first.
---@param path string
---@param step string
local function cost_of(path, step)
  local words = (path .. step):lower()
  if step:find("^%._") or step == ".class" or step == ".super" then return 7 end
  return step:find("^%[") and 4 or (words:find("player") or words:find("hero")) and 1 or 2
end

---@param list table
---@return string[]
local function sorted_keys(list)
  local keys = {}
  for key in next, list do
    if type(key) == "string" then keys[#keys + 1] = key end
  end
  table.sort(keys)
  return keys
end

---The locals that a function closes over are in sight at its first line.
---@param owner function
---@param scopes string[] to which that line is added
---@param add fun(reached: Reached)
local function add_locals_of(owner, scopes, add)
  local info = debug.getinfo(owner, "Su")
  local file = info.source:match("^@%.?/*(.*)")
  if not file or info.nups == 0 then return end
  scopes[#scopes + 1] = ('[%s,%d,""]'):format(json_text((file:gsub("/+", "/"))), info.linedefined)
  for index = 1, info.nups do
    local name, value = debug.getupvalue(owner, index)
    add({ path = name, value = value, scope = #scopes - 1 })
  end
end

---Goes through the tables in the order of their expressions' cost, and through each only once.
---@return string # JSON
return function()
  local queues, values, scopes, seen = {}, {}, {}, { [_G] = true, [_G.love] = true }
  for cost = 1, MOST_COST do
    queues[cost] = {}
  end
  local function add(cost, reached)
    if queues[cost] then table.insert(queues[cost], reached) end
  end
  local named = variables.all()
  for _, name in ipairs(sorted_keys(named)) do
    add(1, { path = name, value = named[name], scope = -1 })
  end
  for _, name in ipairs(sorted_keys(package.loaded)) do
    local path = ("package.loaded[%q]"):format(name)
    local is_of_game = type(package.loaded[name]) == "table" and
      _G.love.filesystem.getInfo(name:gsub("%.", "/") .. ".lua")
    if is_of_game then add(5, { path = path, value = package.loaded[name], scope = -1 }) end
  end
  for cost, queue in ipairs(queues) do
    for _, reached in ipairs(queue) do
      local path, value, scope = reached.path, reached.value, reached.scope
      local json = json_of(value)
      if json and #values < MOST_VALUES then
        values[#values + 1] = ("[%s,%s,%d]"):format(json_text(path), json, scope)
      elseif #values < MOST_VALUES and value == value and value ~= nil and not seen[value] then
        seen[value] = true
        if type(value) == "function" and path:lower():find("update$") then
          add_locals_of(value, scopes, function(found) add(cost + 1, found) end)
        end
        local members = members_of(value)
        for _, step in ipairs(sorted_keys(members)) do
          add(cost + cost_of(path, step), { path = path .. step, value = members[step], scope = scope })
        end
      end
    end
  end
  return ('{"values":[%s],"scopes":[%s]}'):format(table.concat(values, ","), table.concat(scopes, ","))
end
