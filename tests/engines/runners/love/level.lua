local WALK_SPEED = 1.5
local LEAP = 6.0
local PULL = 0.5
local CLOUD_SPEED = 0.2
local COAT = 0.8

local fox = { x = 40, y = 70, fall = 0, stands = true, pose = "idle" }
local cloud, countdown = 0, 100
local level = {}

function level.update()
  cloud, countdown = cloud + CLOUD_SPEED, countdown - 1
  if countdown > 0 then return end
  local way = (love.keyboard.isDown("d") and 1 or 0) - (love.keyboard.isDown("a") and 1 or 0)
  if love.keyboard.isDown("w") and fox.stands then fox.fall = -LEAP end
  fox.fall = fox.fall + PULL
  fox.x, fox.y = fox.x + way * WALK_SPEED, math.min(fox.y + fox.fall, 70)
  fox.stands = fox.y == 70
  if fox.stands then fox.fall = 0 end
  fox.pose = not fox.stands and "leaping" or way ~= 0 and "walking" or "idle"
end

function level.draw()
  love.graphics.setColor(COAT, 0, 0)
  love.graphics.rectangle("fill", cloud, 10, 8, 8)
  love.graphics.rectangle("fill", fox.x, fox.y, 8, 8)
end

return level
