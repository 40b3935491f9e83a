-- A level with the work of a small platformer: bodies that fall among tiles and bump each other, kept in lists and in
-- tables with names for keys.
local GRAVITY = 900
local TILE, COLUMNS, ROWS = 16, 50, 37

local tiles, groups = {}, { walkers = {}, hoppers = {}, crates = {} }
local player

local function is_solid(x, y)
  local row = tiles[math.floor(y / TILE)]
  return not row or row[math.floor(x / TILE)] ~= false
end

local function move(body, dt)
  body.vy = math.min(body.vy + GRAVITY * dt, 400)
  if is_solid(body.x + body.vx * dt, body.y) then body.vx = -body.vx else body.x = body.x + body.vx * dt end
  if not is_solid(body.x, body.y + body.vy * dt) then
    body.y = body.y + body.vy * dt
  else
    body.vy = body.vy > 0 and -body.hop or 0
  end
end

local function bump(body)
  for _, group in pairs(groups) do
    for _, other in ipairs(group) do
      if math.abs(other.x - body.x) < 8 and math.abs(other.y - body.y) < 8 and other ~= body then
        body.vx = other.x < body.x and math.abs(body.vx) or -math.abs(body.vx)
      end
    end
  end
end

function love.load()
  for row = 1, ROWS do
    tiles[row] = {}
    for column = 1, COLUMNS do
      tiles[row][column] = row % 6 == 0 and (column + row) % 9 < 5
    end
  end
  for index = 1, 60 do
    local group = groups[({ "walkers", "hoppers", "crates" })[index % 3 + 1]]
    group[#group + 1] = { x = 20 + index * 12, y = 20 + index % 5 * 96, vx = 30 + index, vy = 0, hop = index % 3 * 150 }
  end
  player = groups.hoppers[1]
end

function love.update(dt)
  for _, group in pairs(groups) do
    for _, body in ipairs(group) do
      move(body, dt)
      bump(body)
    end
  end
end

function love.draw()
  love.graphics.push()
  love.graphics.translate(400 - player.x, 0)
  for _, group in pairs(groups) do
    for _, body in ipairs(group) do
      love.graphics.setColor(1, body.hop / 300, 0.5)
      love.graphics.rectangle("fill", body.x - 4, body.y - 8, 8, 8)
    end
  end
  love.graphics.pop()
  love.graphics.print("height " .. math.floor(player.y), 4, 4)
end

if arg[2] then
  function love.run()
    love.load()
    for _ = 1, tonumber(arg[2]) do
      love.update(1 / 60)
    end
    os.exit(0)
  end
end
