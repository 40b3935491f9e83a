-- The guest's side of the protocol.
local config = require("config")
local forks = require("session.forks")
local list_values = require("probes.listing")
local pipe = require("base.pipe")
local probes = require("probes.probes")
local session = require("session.session")

---@type table<string, fun(...: string)>
local requests = {}

function requests.hazumi()
  pipe.write(("@can pointer\n@can canvas %d %d\n"):format(session.open()))
  pipe.write(("@version LÖVE,%s\n"):format(love._version))
  if config.opengl then pipe.write("@can draw\n") end
  if config.opengl and config.drawing then pipe.write(('@version OpenGL,"%s"\n'):format(session.renderer_version())) end
  pipe.write(config.columns .. "\n")
end

-- There is nothing to do, since the host has already put the value in the source.
function requests.set() end

function requests.drawing(flag)
  session.set_drawing(flag == "1")
end

function requests.devices(...)
  session.set_devices(table.concat({ ... }, " "))
end

requests.draw = session.draw

function requests.list()
  pipe.write("@values " .. list_values() .. "\n")
end

function requests.pointer(x, y)
  session.pointer = { tonumber(x), tonumber(y) }
end

function requests.reset(seed)
  session.reset(tonumber(seed))
end

function requests.step(ticks, ...)
  local buttons = { ... }
  for _ = 1, tonumber(ticks) do
    session.step(buttons)
  end
end

local function answer_all()
  probes.compile()
  session.begin(forks.start({
    requests = "", seed = config.seed, drawing = config.drawing, reads_pixels = false, restores_files = false,
    devices = table.concat(config.devices, " "), first_tick = 0, rows_sent = 0, ticks_printed = 0,
  }))
  for line in pipe.next_request do
    if line == "end" then break end
    local words = {}
    for word in line:gmatch("%S+") do
      words[#words + 1] = word
    end
    local answer = requests[words[1]] or error("the LÖVE adapter does not know the request '" .. line .. "'", 0)
    session.note(line)
    answer(unpack(words, 2))
  end
  probes.explain_blanks()
end

local server = {}

function server.serve()
  local succeeded, problem = pcall(answer_all)
  if not succeeded then pipe.write_message("@error", tostring(problem)) end
  pipe.flush()
end

return server
