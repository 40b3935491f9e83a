local function figures(g, mode)
  g.setColor(1, 0.8, 0.2)
  g.rectangle(mode, 10, 10, 50, 30)
  g.rectangle(mode, 70.5, 10.5, 50, 30)
  g.rectangle(mode, 130.3, 10.7, 60, 40, 12, 8)
  g.circle(mode, 230, 35, 25)
  g.circle(mode, 285, 35, 25, 5)
  g.setColor(0.3, 1, 0.6, 0.7)
  g.ellipse(mode, 50, 85, 40, 20)
  g.arc(mode, 125, 85, 28, 0.5, 5)
  g.arc(mode, "open", 190, 85, 28, 0, -3.5)
  g.arc(mode, "closed", 260, 85, 28, 1, 5, 6)
  g.setColor(1, 1, 1)
  g.polygon(mode, 10, 130, 80, 125, 45, 160, 90, 220, 15, 200)
  g.translate(160, 175)
  g.rotate(0.4)
  g.shear(0.2, 0)
  g.scale(2, 1.5)
  g.rectangle(mode, -20, -20, 40, 40)
  g.replaceTransform(love.math.newTransform(265, 175, -0.3, 4))
  g.circle(mode, 0, 0, 9)
end

local function lines(g)
  for row, style in ipairs({ "smooth", "rough" }) do
    g.setLineStyle(style)
    for column, join in ipairs({ "miter", "bevel", "none" }) do
      g.origin()
      g.translate(100 * column - 90, 100 * row - 90)
      g.setLineJoin(join)
      g.setLineWidth(8)
      g.line(5, 50, 25, 10, 50, 50, 85, 35)
      g.setLineWidth(1)
      g.line({ 0, 70, 90, 70 })
      g.line(0, 80.5, 40, 80.5, 90, 90)
    end
  end
  g.origin()
  for size = 1, 6 do
    g.setPointSize(size)
    g.points(40 * size, 215, 40 * size + 10.5, 215.5)
    g.points({ { 40 * size, 230, 1, 0, 0 } })
  end
end

local function meshes(g)
  g.draw(g.newMesh({ { 0, 0, 0, 0, 1, 0, 0 }, { 120, 10, 0, 0, 0, 1, 0 }, { 50, 100, 0, 0, 0, 0, 1 } }), 10, 10)
  g.draw(g.newMesh({
    { 0, 0, 0, 0, 1, 1, 0 }, { 150, 0, 0, 0, 1, 1, 0 },
    { 0, 100, 0, 0, 1, 0, 1, 0.2 }, { 150, 100, 0, 0, 1, 0, 1, 0.2 },
  }, "strip"), 150, 10)
  local mesh = g.newMesh({ { 0, 0, 0, 0 }, { 100, 10, 1, 0 }, { 110, 90, 1, 1 }, { 5, 100, 0, 1 } }, "triangles")
  mesh:setVertexMap(1, 2, 3, 1, 3, 4)
  mesh:setTexture(require("art").tiles("nearest"))
  g.draw(mesh, 20, 125)
  mesh:setTexture(require("art").tiles("linear"))
  mesh:setVertexAttribute(3, 3, 1, 0, 0, 1)
  g.draw(mesh, 190, 120, 0.1)
end

return {
  function(g) figures(g, "fill") end,
  function(g) figures(g, "line") end,
  function(g)
    g.setLineStyle("rough")
    g.setLineWidth(3)
    figures(g, "line")
  end,
  lines,
  meshes,
}
