-- Makes any string fit for a line of the protocol.
local utf8 = require("utf8")

---@param text string
---@return string # valid UTF-8, with a space for each control character
return function(text)
  if not utf8.len(text) then text = text:gsub("[\128-\255]", "?") end
  return (text:gsub("%c", " "))
end
