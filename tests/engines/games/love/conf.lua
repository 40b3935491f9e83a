function love.conf(settings)
  settings.identity = "square"
  settings.window.width, settings.window.height = 64, 48
end
