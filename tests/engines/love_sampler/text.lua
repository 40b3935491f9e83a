local art = require("art")

local PROSE = "AVAST, To the quick brown fox:  it jumps over\tthe lazy dog.\nIncomprehensibilities end. "

local function plain(g)
  g.print(PROSE, 4, 2)
  for index, align in ipairs({ "left", "center", "right", "justify" }) do
    g.printf(PROSE, (index - 1) % 2 * 160 + 4, index > 2 and 130 or 36, index > 2 and 150 or 112, align)
  end
  g.printf({ { 1, 0.3, 0.3 }, "Red and ", { 0.3, 1, 0.3, 0.7 }, "green, déjà vu" }, g.newFont(20), 4, 205, 300)
end

local function styled(g)
  local digits = g.newImageFont(art.pixels(26, 7, function(x, y)
    if x % 5 == 0 then return 1, 0, 1, 1 end
    return 1, 1, y / 6, (x * y + x) % 3 > 0 and 1 or 0
  end), "01234", 1)
  digits:setFilter("nearest")
  digits:setLineHeight(1.3)
  g.setColor(0.5, 1, 1)
  g.print("0123 401\n4321", digits, 6, 6, 0, 4)
  g.setNewFont(26)
  g.print("Wave 12.5", 170, 10, 0.4)
  g.print(1 / 4, 10.5, 80.25, 0, 1.5)
  local text = g.newText(g.newFont(16), "A Text object")
  text:addf({ { 1, 1, 0 }, PROSE }, 220, "right", 30, 24)
  g.draw(text, 20, 125)
  g.rectangle("line", 50.5, 149.5, text:getDimensions())
  g.rectangle("fill", 0, 232, g.getFont():getWidth("AVAST To"), 8)
  g.rectangle("fill", 310, 0, 10, 20 * #select(2, g.getFont():getWrap(PROSE, 200)))
end

return { plain, styled }
