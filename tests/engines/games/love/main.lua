local SPEED = 2
local FAIL_AT = -1
local NAME = "square"

local state = { x = 10, ticks = 0, held = false, presses = 0, releases = 0, clicked = "", name = NAME }

function love.load()
  state.loads = tonumber(love.filesystem.read("loads") or 0) + 1
  love.filesystem.write("loads", tostring(state.loads))
end

function love.keypressed() state.presses = state.presses + 1 end
function love.keyreleased() state.releases = state.releases + 1 end
function love.mousepressed(x, y) state.clicked = x .. ":" .. y end

function love.update()
  state.ticks = state.ticks + 1
  if state.ticks == FAIL_AT then state.nothing() end -- fails here
  if state.ticks == 2 then print("@hello from tick 2") end
  if state.ticks == 3 then state.late = { value = 7 } end
  state.held = love.keyboard.isDown("right")
  if state.held then state.x = state.x + SPEED end
  state.dice = math.random() + love.math.random()
end

function love.draw()
  love.graphics.rectangle("fill", state.x - 4, 16, 8, 8)
end
