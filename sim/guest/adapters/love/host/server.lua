-- The guest's side of the protocol.
local config = require("config")
local pipe = require("host.pipe")
local probes = require("host.probes")
local session = require("host.session")

local drawing = config.drawing

local function write_row()
  pipe.write("@row " .. session.row() .. "\n")
end

---@type table<string, fun(...: string)>
local requests = {}

function requests.hazumi()
  probes.compile()
  pipe.write(("@can pointer\n@can canvas %d %d\n"):format(session.open()) .. config.greeting)
end

-- The host has put the value in the source.
function requests.set() end

function requests.drawing(flag)
  drawing = flag == "1"
end

function requests.pointer(x, y)
  session.pointer = { tonumber(x), tonumber(y) }
end

function requests.reset(seed)
  session.reset(tonumber(seed), drawing)
  write_row()
end

function requests.step(ticks, ...)
  session.hold({ ... })
  for _ = 1, tonumber(ticks) do
    session.step()
    write_row()
  end
end

local function answer_all()
  for line in pipe.next_request do
    if line == "end" then break end
    local words = {}
    for word in line:gmatch("%S+") do
      words[#words + 1] = word
    end
    local answer = requests[words[1]] or error("the LÖVE adapter does not know the request '" .. line .. "'", 0)
    answer(unpack(words, 2))
  end
  probes.check_all_gave_values()
end

local server = {}

---@param forget_run fun() makes `require` evaluate engine/ and graphics/ again
function server.serve(forget_run)
  session.prepare(forget_run)
  local succeeded, problem = pcall(answer_all)
  if not succeeded then pipe.write_message("@error", tostring(problem)) end
  pipe.flush()
end

return server
