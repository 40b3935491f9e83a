-- `love . TICKS` runs the level by itself, with no module that it can do without.
function love.conf(settings)
  if not arg[2] then return end
  settings.window = nil
  for name in pairs(settings.modules) do
    settings.modules[name] = false
  end
end
