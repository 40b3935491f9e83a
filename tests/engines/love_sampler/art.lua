local art = {}

---@param color fun(x: integer, y: integer): number, number, number, number
function art.pixels(width, height, color)
  local data = love.image.newImageData(width, height)
  data:mapPixel(color)
  return data
end

-- No two neighbours are alike, so a texel out of place shows.
function art.tiles(filter)
  local image = love.graphics.newImage(art.pixels(16, 16, function(x, y)
    return x * 7 % 16 / 15, y * 5 % 16 / 15, (x + y) % 2, 1
  end))
  image:setFilter(filter)
  return image
end

function art.glow()
  return love.graphics.newImage(art.pixels(32, 32, function(x, y)
    return 1, 1, 1, math.max(0, 1 - math.sqrt((x - 15.5) ^ 2 + (y - 15.5) ^ 2) / 16)
  end))
end

return art
