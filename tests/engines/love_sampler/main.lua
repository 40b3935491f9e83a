-- Draws one page on each tick. Given a folder, as in `love . FOLDER`, it writes them there as hazumi does, and quits.
local pages = {}
for _, name in ipairs({ "shapes", "images", "text", "targets" }) do
  for _, page in ipairs(require(name)) do
    pages[#pages + 1] = page
  end
end

local folder, shown = arg[2], 0

local function write(pixels)
  local file = assert(io.open(("%s/%05d.png"):format(folder, shown), "wb"))
  file:write(pixels:encode("png"):getString())
  file:close()
  if shown == #pages then love.event.quit() end
end

function love.draw()
  if shown == #pages then return end
  shown = shown + 1
  love.graphics.clear(0.15, 0.2, 0.3)
  love.graphics.push("all")
  pages[shown](love.graphics)
  love.graphics.pop()
  if folder then love.graphics.captureScreenshot(write) end
end
