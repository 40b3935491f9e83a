-- The private folder in which the adapter starts.
local ffi = require("ffi")

ffi.cdef([[
  int hazumi_remove(const char*) asm("remove");
  int hazumi_walk(const char*, void*, int, int) asm("nftw");
]])

local NO_LINKS, CONTENTS_FIRST, OPEN_FOLDERS = 1, 8, 16
local files = love.filesystem

local room = { path = assert(os.getenv("HAZUMI_ROOM")) }

if not files.getSaveDirectory():find(room.path, 1, true) then
  error("this LÖVE does not heed XDG_DATA_HOME, so it would write to your own saves", 0)
end

-- LÖVE can neither change its source nor mount a folder from outside, but it finds the source by its path each time.
-- So once the adapter has been read, a link to the game takes its place.
function room.put_game_in_place()
  assert(os.rename("adapter", "adapter.read"))
  assert(os.rename("source", "adapter"))
end

function room.forget_saves()
  ffi.C.hazumi_walk(room.path .. "/saves/love", ffi.C.hazumi_remove, OPEN_FOLDERS, NO_LINKS + CONTENTS_FIRST)
end

---@param path string
local function copy_out(path)
  if files.getInfo("archive" .. path, "directory") then
    assert(files.createDirectory("unpacked" .. path))
    for _, item in ipairs(files.getDirectoryItems("archive" .. path)) do
      copy_out(path .. "/" .. item)
    end
  else
    assert(files.write("unpacked" .. path, assert(files.read("archive" .. path))))
  end
end

---Copies what a .love file holds to `unpacked`, among the saves.
---@param archive string
function room.unpack(archive)
  local bytes = assert(io.open(archive, "rb")):read("*a")
  if not files.mount(files.newFileData(bytes, "game.zip"), "archive") then error("it is no zip file", 0) end
  copy_out("")
end

return room
