-- What a game declares through the FFI cannot be taken back, and declaring it twice is an error. So each run after the
-- first finds its declarations already made.
local ffi = require("ffi")

local declare, give_metatable = ffi.cdef, ffi.metatype
local declared, given = {}, {}

local function declare_once(text, ...)
  if not declared[text] then declare(text, ...) end
  declared[text] = true
end

local function give_metatable_once(ctype, metatable)
  local id = tonumber(ffi.typeof(ctype))
  given[id] = given[id] or give_metatable(ctype, metatable)
  return given[id]
end

local foreign = {}

function foreign.install()
  ffi.cdef, ffi.metatype = declare_once, give_metatable_once
end

return foreign
