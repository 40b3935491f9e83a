local screen = { update = function() end, draw = function() end }

function love.keypressed(key)
  if key == "return" then screen = require("level") end
end

function love.update() screen.update() end
function love.draw() screen.draw() end
