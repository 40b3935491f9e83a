function love.conf(settings)
  settings.window.width, settings.window.height = 320, 240
  settings.modules.audio = false
end
