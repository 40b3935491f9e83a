-- The game's files, as it would find them if it had been started in its own folder.
local room = require("host.room")
local run = require("engine.run")

local real = love.filesystem
local source = real.getSource() .. "/"

---Where a path of Lua's own library leads. What a game writes inside its folder is a save.
---@param mode string?
local function redirected(path, mode)
  if type(path) ~= "string" then return path end
  if path:sub(1, #source) == source then path = path:sub(#source + 1) end
  if path:find("^/") then return path end
  local saved = room.path .. "/saves/love/" .. path:gsub("^%./", ""):gsub("/", "%%")
  if mode and mode:find("[wa+]") then
    real.createDirectory("") -- which makes the folders above
    return saved
  end
  local is_saved = os.rename(saved, saved)
  return is_saved and saved or source .. path
end

---Beside a file that has a parameter in it, the host puts links to the others. The game is told of what they lead to.
local function get_info(path, wanted, into)
  if type(wanted) == "table" then wanted, into = nil, wanted end
  local info = real.getInfo(path, into)
  local file = info and info.type == "symlink" and io.open(source .. path)
  if file then
    local _, problem = file:read(0)
    info.type, info.size = problem and "directory" or "file", not problem and file:seek("end") or nil
    file:close()
  end
  return info and (not wanted or info.type == wanted) and info or nil
end

local files = {}

function files.install()
  function _G.io.open(path, mode) return io.open(redirected(path, mode), mode or "r") end
  function _G.io.lines(path, ...) return io.lines(redirected(path), ...) end
  function _G.loadfile(path, ...) return loadfile(redirected(path), ...) end
  function _G.dofile(path) return assert(loadfile(redirected(path)))() end

  local module, paths, c_paths = _G.love.filesystem, real.getRequirePath(), real.getCRequirePath()
  module.getInfo = get_info
  function module.isFile(path) return get_info(path, "file") ~= nil end
  function module.isDirectory(path) return get_info(path, "directory") ~= nil end
  function module.mount(archive, ...)
    run.at_end(function() real.unmount(archive) end)
    return real.mount(archive, ...)
  end
  run.at_end(function()
    real.setRequirePath(paths)
    real.setCRequirePath(c_paths)
  end)
end

return files
