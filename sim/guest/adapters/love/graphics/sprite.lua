-- Draws a part of a texture in a colour. The canvas can fade an image but not tint it, so a colour other than white
-- takes a tinted copy of that part, which is kept for the next time.
local bitmap = require("graphics.bitmap")
local blend = require("graphics.blend")
local fill = require("graphics.fill")
local left_out = require("graphics.left_out")
local matrix = require("graphics.matrix")
local pen = require("graphics.pen")
local scan = require("graphics.scan")
local screen = require("graphics.screen")
local stencil = require("graphics.stencil")
local wire = require("graphics.wire")

local Call = wire.Call
local WHITE = 0xFFFFFFFF
local SLIVER = 1e-4 -- of a texel

local sprite = {}

---Whether the filter is linear, for a texture under this transform.
---@param texture Texture
local function is_smooth(texture, a, b, c, d)
  local shrinks = a * a + b * b < 0.999 or c * c + d * d < 0.999
  return texture.filter[shrinks and 1 or 2] == "linear"
end

---A bitmap that has at least this part of the texture, in this colour.
---@param texture Texture
---@return integer? id, integer left, integer top where it lies in the texture
local function source_of(texture, x, y, width, height, r, g, b)
  local held, alpha = texture:bitmap_as(blend.form())
  local color = wire.color(r, g, b, 1)
  if not held or color == WHITE and alpha == bitmap.Alpha.kept then return held and held.id, 0, 0 end
  local left = math.min(math.max(math.floor(x) - 1, 0), held.width - 1)
  local top = math.min(math.max(math.floor(y) - 1, 0), held.height - 1)
  local right = math.max(math.min(math.ceil(x + width) + 1, held.width), left + 1)
  local bottom = math.max(math.min(math.ceil(y + height) + 1, held.height), top + 1)
  return bitmap.tinted(held, left, top, right - left, bottom - top, color, alpha), left, top
end

---Fills an outline with a texture, which the transform takes from its own pixels to the target's.
---@param texture Texture
---@param points number[]
function sprite.fill(texture, points, red, green, blue, alpha, a, b, c, d, e, f)
  red, green, blue, alpha = blend.source(red, green, blue, alpha)
  local id = source_of(texture, 0, 0, texture.width, texture.height, red, green, blue)
  if not id or not fill.trace(points) then return end
  local across, down = texture.wrap[1], texture.wrap[2]
  if across == "mirroredrepeat" or down == "mirroredrepeat" then left_out.approximate("a mirrored wrap") end
  pen.set("smoothing", is_smooth(texture, a, b, c, d) and 1 or 0)
  pen.set_style(Call.pattern, id, across:find("repeat") and 1 or 0, down:find("repeat") and 1 or 0,
    a, b, c, d, e - scan.NUDGE, f - scan.NUDGE)
  fill.path(alpha)
end

---Cuts a span of a clamped texture into what lies before it, in it and after it. Outside, its last texel is stretched.
---@param piece -1|0|1
---@return number from, number length, number source, number source_length
local function piece_of(piece, start, length, size)
  local from = math.max(start, piece < 0 and start or piece > 0 and size or 0)
  local to = math.min(start + length, piece < 0 and 0 or piece > 0 and start + length or size)
  if piece == 0 then return from, to - from, from, to - from end
  return from, to - from, piece < 0 and 0.5 or size - 0.5, SLIVER
end

---@param texture Texture
local function draw_clamped(texture, id, left, top, x, y, width, height)
  local reach_x, reach_y = texture.wrap[1] == "clamp" and 1 or 0, texture.wrap[2] == "clamp" and 1 or 0
  for row = -reach_y, reach_y do
    local to_y, to_height, from_y, from_height = piece_of(row, y, height, texture.height)
    for column = -reach_x, reach_x do
      local to_x, to_width, from_x, from_width = piece_of(column, x, width, texture.width)
      if to_width > 0 and to_height > 0 then
        wire.call(Call.image, id, from_x - left, from_y - top, from_width, from_height)
        wire.put(to_x - x, to_y - y, to_width, to_height)
      end
    end
  end
end

---@param target Target
local function is_out_of_sight(target, width, height, a, b, c, d, e, f)
  local x, y = matrix.apply(width / 2, height / 2, a, b, c, d, e, f)
  local reach_x = (math.abs(a) * width + math.abs(c) * height) / 2
  local reach_y = (math.abs(b) * width + math.abs(d) * height) / 2
  return not (x + reach_x > 0 and x - reach_x < target.width and y + reach_y > 0 and y - reach_y < target.height)
end

---The part is in the texture's pixels, and the transform takes its corner from the origin to the target's pixels.
---@param texture Texture
function sprite.draw(texture, x, y, width, height, red, green, blue, alpha, a, b, c, d, e, f)
  if width < 0 then x, width, e, f = x + width, -width, e + a * width, f + b * width end
  if height < 0 then y, height, e, f = y + height, -height, e + c * height, f + d * height end
  local target = screen.target()
  if is_out_of_sight(target, width, height, a, b, c, d, e, f) then return end
  local is_inside = x >= 0 and y >= 0 and x + width <= texture.width and y + height <= texture.height
  if stencil.writing or not is_inside and (texture.wrap[1] .. texture.wrap[2]):find("repeat") then
    local corners = matrix.apply_to_all({ 0, 0, width, 0, width, height, 0, height }, a, b, c, d, e, f)
    return sprite.fill(texture, corners, red, green, blue, alpha, matrix.product(a, b, c, d, e, f, 1, 0, 0, 1, -x, -y))
  end

  red, green, blue, alpha = blend.source(red, green, blue, alpha)
  local id, left, top = source_of(texture, x, y, width, height, red, green, blue)
  local mode = id and pen.begin(target)
  if not mode then return end
  local smooth = is_smooth(texture, a, b, c, d)
  if not smooth or e % 1 ~= 0 or f % 1 ~= 0 then e, f = e - scan.NUDGE, f + target.nudge_y end
  pen.set_transform(a, b, c, d, e, f)
  if mode.erases then pen.erase(target, Call.fill_rect, 0, 0, width, height) end
  pen.set("alpha", alpha)
  pen.set("smoothing", smooth and 1 or 0)
  if not is_inside then return draw_clamped(texture, id, left, top, x, y, width, height) end
  wire.call(Call.image, id, x - left, y - top, width, height, 0, 0, width, height)
end

return sprite
