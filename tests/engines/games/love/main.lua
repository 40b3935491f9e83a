local SPEED = 2
local FAIL_AT = -1
local NAME = "square"

local state = { x = 10, ticks = 0, held = false, presses = 0, releases = 0, clicked = "", name = NAME }

state.heard, state.touched, state.typed = "", "", 0

function love.load()
  state.pad = love.joystick.getJoysticks()[1]
  state.loads = tonumber(love.filesystem.read("loads") or 0) + 1
  love.filesystem.write("loads", tostring(state.loads))
end

function love.keypressed() state.presses, state.typed = state.presses + 1, state.typed + 1 end
function love.keyreleased() state.releases = state.releases + 1 end

local function hear(list, ...) state[list] = state[list] .. table.concat({ ... }) .. " " end

function love.mousepressed(x, y, button, _, presses)
  state.clicked = x .. ":" .. y
  hear("heard", presses == 2 and "double down" or "down", button, "@", x)
end

function love.mousereleased(x, _, button) hear("heard", "up", button, "@", x) end
function love.wheelmoved(_, y) hear("heard", "wheel", -y) end
function love.touchpressed(_, x) hear("touched", "start", x) end
function love.touchmoved(_, x) hear("touched", "move", x) end
function love.touchreleased(_, x) hear("touched", "end", x) end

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
