local art = require("art")

local function sprites(g)
  for row, filter in ipairs({ "nearest", "linear" }) do
    local tiles, y = art.tiles(filter), 115 * row - 105
    g.setColor(1, 1, 1)
    g.draw(tiles, 10, y, 0, 3)
    g.draw(tiles, 10.3, y + 60.7)
    g.draw(tiles, 30.7, y + 60.3, 0, 2)
    g.draw(tiles, 120, y, 0, -3, 2.5)
    g.draw(tiles, 165, y + 30, 0.6, 3, 3, 8, 8)
    g.setColor(1, 0.5, 0.2, 0.8)
    g.draw(tiles, g.newQuad(4, 4, 8, 6, tiles), 70, y + 55, 0, 6)
    g.setColor(1, 1, 1)
    g.draw(tiles, g.newQuad(-4, -4, 24, 24, 16, 16), 210, y, 0, 2)
    tiles:setWrap("repeat")
    g.draw(tiles, g.newQuad(5, 3, 80, 20, 16, 16), 140, y + 65, 0, 2)
  end
end

local function batches(g)
  local tiles = art.tiles("nearest")
  local batch, quad = g.newSpriteBatch(tiles, 4), g.newQuad(0, 0, 8, 8, 16, 16)
  for index = 0, 59 do
    quad:setViewport(index % 2 * 8, index % 3 * 4, 8, 8)
    batch:setColor(1, 1 - index / 60, 1)
    batch:add(quad, index % 10 * 9, math.floor(index / 10) * 9)
  end
  batch:set(5, 36, 0, 0, 0.5)
  batch:setDrawRange(2, 55)
  g.draw(batch, 20, 30, 0, 3)
end

local function particles(g)
  local system = g.newParticleSystem(art.glow(), 200)
  system:setParticleLifetime(0.8, 1.6)
  system:setEmissionRate(70)
  system:setEmissionArea("ellipse", 30, 10)
  system:setDirection(-math.pi / 2)
  system:setSpread(1.5)
  system:setSpeed(80, 160)
  system:setLinearAcceleration(-10, 60, 10, 90)
  system:setTangentialAcceleration(0, 40)
  system:setLinearDamping(0.1, 0.4)
  system:setSizes(0.5, 1.5, 0.7)
  system:setSizeVariation(0.5)
  system:setColors(1, 1, 0.3, 1, 1, 0.2, 0, 0.8, 0, 0.3, 1, 0)
  for _ = 1, 50 do
    system:update(1 / 32)
  end
  g.setBlendMode("add")
  g.draw(system, 160, 190)
end

local function blends(g)
  local glow, tiles = art.glow(), art.tiles("linear")
  g.draw(tiles, 0, 0, 0, 20, 15)
  for index, mode in ipairs({ "alpha", "add", "subtract", "replace", "screen", "multiply", "lighten", "darken" }) do
    local x, y = (index - 1) % 4 * 80, index > 4 and 120 or 0
    g.setBlendMode(mode, index > 4 and "premultiplied" or "alphamultiply")
    g.setColor(0.9, 0.5, 0.3, 0.7)
    g.circle("fill", x + 40, y + 28, 24)
    g.draw(glow, x + 8, y + 54, 0, 2)
  end
end

return { sprites, batches, particles, blends }
