# Moves each AnimatedTexture by the game's time. Godot moves one by the wall clock, in a method that the texture
# connects to the renderer's `frame_pre_draw`. So the textures are found among that signal's connections, and are
# disconnected. The method is then called from here, with the texture paused, only to show its current frame.

# Lengths are stored in single precision. This keeps a frame of 0.1 s to six ticks of 1/60 s.
const TOLERANCE: float = 1e-6

var _engine: Object
var _clocks: Array = []  # each {"texture": a WeakRef, "show", "frame", "seconds": how long that frame has been shown}


func _init(engine: Object) -> void:
	_engine = engine


func advance(seconds: float) -> void:
	var living: Array = []
	for clock in _clocks:
		if clock.texture.get_ref() != null:
			clock.seconds += seconds
			living.append(clock)
	_clocks = living
	for taken in _engine.disconnect_animated_textures():
		_clocks.append({"texture": weakref(taken.texture), "show": taken.show, "frame": 0, "seconds": 0.0})
	for clock in _clocks:
		var texture: AnimatedTexture = clock.texture.get_ref()
		_choose_frame(texture, clock)
		var is_paused: bool = texture.pause
		texture.pause = true
		_engine.call_function(clock.show)
		texture.pause = is_paused


# As in Godot, time adds up during a pause, and a texture catches up by at most one round of its frames at a time.
func _choose_frame(texture: AnimatedTexture, clock: Dictionary) -> void:
	if texture.current_frame != clock.frame:
		clock.seconds = 0.0
	for _step in range(0 if texture.pause else texture.frames):
		var timing: Dictionary = _engine.frame_timing(texture)
		if clock.seconds + TOLERANCE < timing.seconds:
			break
		clock.seconds -= timing.seconds
		var next: int = texture.current_frame + timing.direction
		texture.current_frame = int(clamp(next, 0, texture.frames - 1)) if timing.is_one_shot else posmod(next, texture.frames)
	clock.frame = texture.current_frame
