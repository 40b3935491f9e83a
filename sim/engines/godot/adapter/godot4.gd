# The main loop under Godot 4, and all that Godot 3 spells differently. godot3.gd is its counterpart; the other
# scripts are in what the two languages share.
extends SceneTree

const HazumiSession = preload("session.gd")
const VIEWPORT_SIZE: Array = ["display/window/size/viewport_width", "display/window/size/viewport_height"]
const WINDOW_SIZE: Array = ["display/window/size/window_width_override", "display/window/size/window_height_override"]
const KEY_FIELDS: Array = ["keycode", "physical_keycode"]
const DOUBLE_CLICK_FIELD: String = "double_click"
# By the W3C's numbers. The two for the triggers are those of axes.
const PAD_BUTTONS: Array = [0, 1, 2, 3, 9, 10, 4, 5, 4, 6, 7, 8, 11, 12, 13, 14]
const FIND_METHOD: String = "find_child"
const CAPSULE_HAS_CAPS: bool = true
# At this speed the mixer's own thread moves no sound by as much as one step of its counters.
const STOPPED: float = 1.0 / (1 << 40)

var physics: Object = PhysicsServer2D
var rendering: Object = RenderingServer
var hooks: Object = load("res://.hazumi/hooks4.gd").new()
var sound_speed: float = 1.0
var is_drawn_whole: Variant = null
var small_window: Vector2i = Vector2i(64, 64)
var session: HazumiSession = HazumiSession.new(self)


# The autoloads are under the root, which has yet to enter the tree. This is where Godot would add the main scene.
func _initialize() -> void:
	var scene: PackedScene = load(session.config.scene)
	var top: Node = scene.instantiate() if scene != null else null
	if top != null:
		root.add_child(top)
		current_scene = top
	# When the game quits, this node is the first to leave the tree.
	var last: Node = Node.new()
	last.tree_exiting.connect(session.stand_still)
	add_unseen_child(root, last)
	root.tree_entered.connect(session.greet)
	root.ready.connect(session.begin)
	node_added.connect(session.sounds.add)
	node_removed.connect(session.sounds.remove)


func _physics_process(_delta: float) -> bool:
	keep_small_window()
	session.begin_physics_frame()
	return false


# Timers come after the nodes, and what they defer comes after all else in the frame.
func _process(_delta: float) -> bool:
	session.begin_idle_frame()
	create_timer(-1.0).timeout.connect(session.end_frame, CONNECT_DEFERRED)
	return false


func _finalize() -> void:
	Engine.remove_meta("hazumi")


# A window of under 64 pixels opens at 64, and the display's news of that may come after it has been made smaller.
func keep_small_window() -> void:
	if root.size != small_window and root.size == Vector2i(maxi(small_window.x, 64), maxi(small_window.y, 64)):
		root.size = small_window


# Returns the size of the picture. A headless window, and one of under 64 pixels, must be told their size.
func fit_root(window: Vector2, config: Dictionary) -> Vector2:
	if root.size != Vector2i(window):
		root.min_size = Vector2i.ONE
		root.size = window
		small_window = window
	root.mouse_passthrough = true
	place_pointer(Vector2())
	if stretches_canvas() and "oversampling_override" in root:
		root.set("oversampling_override", config.scale * root.content_scale_factor)
	if root.content_scale_mode == Window.CONTENT_SCALE_MODE_DISABLED:
		return window
	return (root.get_visible_rect().size * root.content_scale_factor).round()


# Godot asks the display where the mouse is. hazumi's display has one mouse for all its processes, so there it is the
# window that moves.
func place_pointer(place: Vector2) -> void:
	if session.config.has_own_display:
		root.position = DisplayServer.mouse_get_position() - Vector2i(place)
	elif session.config.has_renderer:
		Input.warp_mouse(place)


func physics_rate() -> int:
	return Engine.physics_ticks_per_second


func stretches_canvas() -> bool:
	return root.content_scale_mode == Window.CONTENT_SCALE_MODE_CANVAS_ITEMS


func window_transform() -> Transform2D:
	return root.get_final_transform()


# A viewport that is drawn straight to one pixel of the window still culls by its own size. One that is drawn whole is
# kept off the window, which nobody sees.
func draw_frame(is_whole: bool, delta: float) -> void:
	if is_whole != is_drawn_whole:
		var viewport: RID = root.get_viewport_rid()
		RenderingServer.viewport_set_render_direct_to_screen(viewport, false)
		RenderingServer.viewport_attach_to_screen(viewport, Rect2(0, 0, 1, 1), -1 if is_whole else 0)
		RenderingServer.viewport_set_render_direct_to_screen(viewport, not is_whole)
		RenderingServer.viewport_set_update_mode(viewport, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
	is_drawn_whole = is_whole
	RenderingServer.force_draw(false, delta)


func screen_image() -> Image:
	return root.get_texture().get_image()


func renderer_version() -> String:
	return "%s, %s" % [RenderingServer.get_video_adapter_api_version(), RenderingServer.get_video_adapter_name()]


# Returns each texture that was connected, with the function that shows its current frame.
func disconnect_animated_textures() -> Array:
	var taken: Array = []
	for connection: Dictionary in RenderingServer.frame_pre_draw.get_connections():
		var show: Callable = connection.callable
		if show.get_object() is AnimatedTexture:
			RenderingServer.frame_pre_draw.disconnect(show)
			taken.append({"texture": show.get_object(), "show": show})
	return taken


func frame_timing(texture: AnimatedTexture) -> Dictionary:
	var speed: float = texture.speed_scale
	var seconds: float = texture.get_frame_duration(texture.current_frame) / absf(speed) if speed != 0 else 0.0
	return {"seconds": seconds, "direction": 1 if speed > 0 else -1, "is_one_shot": texture.one_shot}


func call_function(function: Callable) -> void:
	function.call()


func stop_mixer() -> void:
	if AudioServer.playback_speed_scale != STOPPED:
		sound_speed = AudioServer.playback_speed_scale
		AudioServer.playback_speed_scale = STOPPED


# Each `play` makes a playback, and a player keeps as many as its polyphony allows.
func note_new_voice(player: Node, voices: Array) -> void:
	var playback: AudioStreamPlayback = player.get_stream_playback() if player.has_stream_playback() else null
	if playback != null and not playback.has_meta("hazumi"):
		playback.set_meta("hazumi", true)
		voices.append({"playback": playback, "seconds": player.get_playback_position()})
	while voices.size() > player.max_polyphony:
		voices.pop_front()


# Returns whether the sound goes on. That of a player with a place does not start until the next physics frame.
func mix_playback(playback: Object, pitch: float, samples: int) -> bool:
	stop_mixer()
	AudioServer.lock()
	var goes_on: bool = not playback.is_playing() or playback.mix_audio(pitch * sound_speed / STOPPED, samples).size() == samples
	AudioServer.unlock()
	return goes_on


func real_milliseconds() -> int:
	return Time.get_ticks_msec()


# A buffered event is seen just as the next frame begins, by both kinds of callback.
func send_event(event: InputEvent) -> void:
	Input.use_accumulated_input = true
	Input.parse_input_event(event)


func events_of(action: String) -> Array:
	return InputMap.action_get_events(action)


func dead_zone_of(action: String) -> float:
	return InputMap.action_get_deadzone(action)


func key_named(word: String) -> int:
	return OS.find_keycode_from_string(word)


func open_file(path: String, writes: bool) -> Object:
	return FileAccess.open(path, FileAccess.WRITE if writes else FileAccess.READ)


func length_of(file: Object) -> int:
	return file.get_length()


func parse(json: String) -> Dictionary:
	return JSON.parse_string(json)


func json_of(value: Dictionary) -> String:
	return JSON.stringify(value)


func utf8(text: String) -> Variant:
	return text.to_utf8_buffer()


func is_open(peer: StreamPeerTCP) -> bool:
	return peer.poll() == OK and peer.get_status() == StreamPeerTCP.STATUS_CONNECTED


func add_unseen_child(parent: Node, child: Node) -> void:
	parent.add_child(child, false, Node.INTERNAL_MODE_BACK)


func is_text(value: Variant) -> bool:
	return value is String or value is StringName


func shapes_within(viewport: Viewport, area: Rect2) -> Array:
	var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
	query.shape = RectangleShape2D.new()
	query.shape.size = area.size
	query.transform = Transform2D(0.0, area.get_center())
	return viewport.find_world_2d().direct_space_state.intersect_shape(query, 2048)
