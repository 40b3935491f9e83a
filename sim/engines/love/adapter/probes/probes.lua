-- Reads the probes, and writes their values as a row.
local config = require("config")
local pipe = require("base.pipe")
local plain_text = require("probes.plain_text")
local variables = require("probes.variables")

---@class Probe
---@field name string
---@field code string its expression, on one line and in parentheses
---@field read function
---@field gave_value boolean?
---@field problem string?

local MOST_KEYS_NAMED = 8

local probes = {
  list = {}, ---@type Probe[]
  view = nil, ---@type (fun(index: integer): any)? evaluates a probe at game.scope, once the game has been there
}

---@param text string
local function text_cell(text)
  return '"' .. plain_text(text):gsub('"', '""') .. '"'
end

---@return string?
local function cell_of(value)
  local kind = type(value)
  if kind == "number" then return (value % 1 == 0 and math.abs(value) < 2 ^ 31 and "%d" or "%.17g"):format(value) end
  if kind == "boolean" then return value and "1" or "0" end
  if kind == "string" then return text_cell(value) end
  if kind == "cdata" then return cell_of(tonumber(value)) end
end

local function describe(value)
  if value == nil then return "it is nil" end
  local keys = {}
  for key in pairs(type(value) == "table" and value or {}) do
    if type(key) == "string" then keys[#keys + 1] = key end
  end
  table.sort(keys)
  local held = #keys > 0 and " with " .. table.concat(keys, ", ", 1, math.min(#keys, MOST_KEYS_NAMED)) or ""
  return "it is no number, boolean or text, but a " .. type(value) .. held
end

local function without_place(problem)
  return (tostring(problem):gsub("^.-:%d+: ", ""))
end

function probes.compile()
  for index, probe in ipairs(config.probes) do
    local code = "(" .. probe.expression:gsub("[\r\n]", " ") .. ")"
    local read, problem = loadstring("return " .. code, "=probe")
    if not read then error("probe " .. probe.name .. ": " .. without_place(problem), 0) end
    probes.list[index] = { name = probe.name, code = code, read = setfenv(read, variables.environment) }
  end
end

---@return string
function probes.read()
  local cells = {}
  for index, probe in ipairs(probes.list) do
    local succeeded, value = pcall(probes.view or probe.read, index)
    if variables.ambiguity then error("probe " .. probe.name .. ": " .. variables.ambiguity, 0) end
    local cell = succeeded and cell_of(value)
    if cell then
      probe.gave_value = true
    elseif not probe.gave_value then
      probe.problem = succeeded and describe(value) or without_place(value)
    end
    cells[index] = cell or ""
  end
  return table.concat(cells, ",")
end

---@param problem string
local function advice_on(problem)
  if config.scope and not probes.view then return "; the game has not come to game.scope" end
  local is_unknown = problem == "it is nil" or problem:find("global '")
  return is_unknown and "; for a local, set game.scope to some text of the source where it is in sight" or ""
end

---Tells the host why a probe has given no value, for each that has not.
function probes.explain_blanks()
  for _, probe in ipairs(probes.list) do
    if probe.problem and not probe.gave_value then
      pipe.write_message("@blank", probe.name .. "," .. probe.problem .. advice_on(probe.problem))
    end
  end
end

return probes
