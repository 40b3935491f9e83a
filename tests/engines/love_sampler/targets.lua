local art = require("art")

local function canvases(g)
  local canvas = g.newCanvas(40, 30)
  canvas:setFilter("nearest")
  canvas:renderTo(function()
    g.setColor(1, 0.6, 0.2, 0.6)
    g.circle("fill", 20, 15, 13)
    g.setColor(1, 1, 1)
    g.rectangle("fill", 2.5, 2.5, 10, 6)
    g.draw(art.tiles("nearest"), 22.3, 12.7)
  end)
  g.draw(canvas, 0, 0, 0, 4)
  g.setColor(0.4, 1, 1)
  g.draw(canvas, 0, 120, 0, 4)
  g.setColor(1, 1, 1)
  g.setBlendMode("alpha", "premultiplied")
  g.draw(canvas, 160, 0, 0, 4)
  g.draw(g.newImage(canvas:newImageData()), 160, 120, 0, 4)
end

local function lights(g)
  local light, glow = g.newCanvas(), art.glow()
  g.draw(art.tiles("nearest"), 0, 0, 0, 20, 15)
  g.setCanvas(light)
  g.clear(0.2, 0.2, 0.3)
  g.setBlendMode("add")
  g.draw(glow, 20, 10, 0, 6)
  g.setColor(1, 0.4, 0)
  g.draw(glow, 140, 70, 0, 5)
  g.setCanvas()
  g.setColor(1, 1, 1)
  g.setBlendMode("multiply", "premultiplied")
  g.draw(light)
end

local function clips(g)
  g.setScissor(10, 10, 200, 60)
  g.intersectScissor(40, 0, 300, 50)
  g.clear(0.6, 0.1, 0.1)
  g.circle("fill", 60, 40, 50)
  g.setScissor()
  g.stencil(function()
    for index = 1, 3 do
      g.circle("fill", 50 + 55 * index, 150, 65)
    end
  end, "increment")
  for index, test in ipairs({ { "equal", 1 }, { "greater", 1 }, { "less", 1 } }) do
    g.setStencilTest(test[1], test[2])
    g.setColor(index % 2, index / 3, 0.5)
    g.rectangle("fill", 20, 100, 280, 120)
  end
end

return { canvases, lights, clips }
