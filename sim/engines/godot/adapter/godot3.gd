# All that Godot 3 does differently from Godot 4. It starts a main loop's script only once the scene is ready, so this
# is the project's first autoload instead, which leaves the tree before any of the game's nodes could see it.
extends Node

const HazumiSession = preload("session.gd")
const VIEWPORT_SIZE: Array = ["display/window/size/width", "display/window/size/height"]
const WINDOW_SIZE: Array = ["display/window/size/test_width", "display/window/size/test_height"]
const KEY_FIELDS: Array = ["scancode", "physical_scancode"]
const DOUBLE_CLICK_FIELD: String = "doubleclick"
# By the W3C's numbers. The two for the triggers are those of axes.
const PAD_BUTTONS: Array = [0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 8, 9, 12, 13, 14, 15]
const FIND_METHOD: String = "find_node"
const CAPSULE_HAS_CAPS: bool = false
const SMALL_SIDE: int = 32

var physics: Object = Physics2DServer
var rendering: Object = VisualServer
var hooks: Object = load("res://.hazumi/hooks3.gd").new()
var root: Viewport
var tree: SceneTree
var current_scene: Node setget , get_current_scene
var unsent: Array = []
var session: HazumiSession = HazumiSession.new(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PARENTED and root == null:
		root = get_parent()
		root.connect("tree_entered", self, "enter")
		Engine.set_meta("hazumi_adapter", self)
	elif what == NOTIFICATION_PREDELETE:
		Engine.remove_meta("hazumi")


# The scene has been named on the command line, so Godot itself has added it.
func enter() -> void:
	root.remove_child(self)
	tree = root.get_tree()
	tree.connect("physics_frame", self, "begin_physics_frame")
	tree.connect("idle_frame", self, "begin_idle_frame")
	tree.connect("node_added", session.sounds, "add")
	tree.connect("node_removed", session.sounds, "remove")
	root.connect("ready", session, "begin")
	session.greet()


func begin_physics_frame() -> void:
	Input.set_use_accumulated_input(false)
	while unsent.size() > 0:
		Input.parse_input_event(unsent.pop_front())
	session.begin_physics_frame()


# Timers come after the nodes, and what they defer comes after all else in the frame.
func begin_idle_frame() -> void:
	session.begin_idle_frame()
	tree.create_timer(-1.0).connect("timeout", session, "end_frame", [], CONNECT_DEFERRED)


# This goes back into the tree, to be freed with it.
func finish() -> void:
	session.stand_still()
	AudioServer.unlock()
	root.add_child(self)


func get_current_scene() -> Node:
	return tree.current_scene


func quit() -> void:
	tree.quit()


# Returns the size of the picture.
func fit_root(window: Vector2, _config: Dictionary) -> Vector2:
	var is_stretched: bool = ProjectSettings.get_setting("display/window/stretch/mode") != "disabled"
	return root.get_visible_rect().size if is_stretched else window


# Godot 3 takes the mouse to be where its last event was.
func place_pointer(_place: Vector2) -> void:
	pass


func physics_rate() -> int:
	return Engine.iterations_per_second


func stretches_canvas() -> bool:
	return ProjectSettings.get_setting("display/window/stretch/mode") == "2d"


# The root's own transform leaves out the stretching of its whole picture to the window.
func window_transform() -> Transform2D:
	return Transform2D().scaled(OS.window_size / root.get_visible_rect().size)


# Particles move only while they are in sight, so a frame that nobody wants is drawn small, with the same things in it.
func draw_frame(is_whole: bool, delta: float) -> void:
	var size: Vector2 = root.size if is_whole else Vector2(SMALL_SIDE, SMALL_SIDE)
	if not is_whole or not stretches_canvas():
		VisualServer.viewport_set_size(root.get_viewport_rid(), int(size.x), int(size.y))
		VisualServer.viewport_set_global_canvas_transform(root.get_viewport_rid(), root.get_final_transform().scaled(size / root.size))
	VisualServer.viewport_attach_to_screen(root.get_viewport_rid(), Rect2(0, 0, 1, 1))
	VisualServer.force_draw(false, delta)


func screen_image() -> Image:
	var image: Image = root.get_texture().get_data()
	image.flip_y()
	return image


func renderer_version() -> String:
	return VisualServer.get_video_adapter_name()


# Returns each texture that was connected, with the function that shows its current frame.
func disconnect_animated_textures() -> Array:
	var taken: Array = []
	for connection in VisualServer.get_signal_connection_list("frame_pre_draw"):
		if connection.target is AnimatedTexture:
			VisualServer.disconnect("frame_pre_draw", connection.target, connection.method)
			taken.append({"texture": connection.target, "show": funcref(connection.target, connection.method)})
	return taken


func frame_timing(texture: AnimatedTexture) -> Dictionary:
	var seconds: float = (1.0 / texture.fps if texture.fps != 0 else 0.0) + texture.get_frame_delay(texture.current_frame)
	return {"seconds": seconds, "direction": 1, "is_one_shot": texture.oneshot}


func call_function(function: FuncRef) -> void:
	function.call_func()


func stop_mixer() -> void:
	AudioServer.lock()


# `play` turns on the player's own processing, and nothing else does.
func note_new_voice(player: Node, voices: Array) -> void:
	if player.is_processing_internal() or player.is_physics_processing_internal():
		player.set_process_internal(false)
		player.set_physics_process_internal(false)
		voices.clear()
		voices.append({"playback": null, "seconds": 0.0})


func real_milliseconds() -> int:
	return OS.get_ticks_msec()


# An event is stamped with the frame in which it is parsed, so it is held back until the next frame.
func send_event(event: InputEvent) -> void:
	unsent.append(event)


func events_of(action: String) -> Array:
	return InputMap.get_action_list(action)


func dead_zone_of(action: String) -> float:
	return ProjectSettings.get_setting("input/" + action).deadzone if ProjectSettings.has_setting("input/" + action) else 0.5


func key_named(word: String) -> int:
	return OS.find_scancode_from_string(word)


func open_file(path: String, writes: bool) -> Object:
	var file: File = File.new()
	return file if file.open(path, File.WRITE if writes else File.READ) == OK else null


func length_of(file: Object) -> int:
	return file.get_len()


func parse(json: String) -> Dictionary:
	return parse_json(json)


func json_of(value: Dictionary) -> String:
	return to_json(value)


func utf8(text: String) -> PoolByteArray:
	return text.to_utf8()


func is_open(peer: StreamPeerTCP) -> bool:
	return peer.get_status() == StreamPeerTCP.STATUS_CONNECTED


# Godot 3 has no internal children, so the game could see this one.
func add_unseen_child(parent: Node, child: Node) -> void:
	parent.add_child(child)


func is_text(value) -> bool:
	return value is String


func shapes_within(viewport: Viewport, area: Rect2) -> Array:
	var box: RectangleShape2D = RectangleShape2D.new()
	box.extents = area.size / 2
	var query: Physics2DShapeQueryParameters = Physics2DShapeQueryParameters.new()
	query.set_shape(box)
	query.transform = Transform2D(0.0, area.position + box.extents)
	return viewport.find_world_2d().direct_space_state.intersect_shape(query, 2048)
