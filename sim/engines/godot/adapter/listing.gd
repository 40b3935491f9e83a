# Lists what the game has now, for `inspect` and `init`: the values of its nodes, each as a probe, and its buttons and
# actions.

const HazumiView = preload("view.gd")

const MOST_VALUES: int = 4000
const LONGEST_TEXT: int = 100
# What is worth a look in the engine's own classes. Godot 3 has other names for some.
const USUAL: Dictionary = {
	"AnimatedSprite": ["animation", "frame", "flip_h"], "AnimatedSprite2D": ["animation", "frame", "flip_h"],
	"AnimatedSprite3D": ["animation"], "AnimationPlayer": ["assigned_animation"], "CharacterBody2D": ["velocity"],
	"RigidBody2D": ["linear_velocity"], "Label": ["text"], "RichTextLabel": ["text"], "Range": ["value"],
}

var _engine: Object
var _view: HazumiView
var _values: Array
var _controls: Array


func _init(engine: Object, view: HazumiView) -> void:
	_engine = engine
	_view = view


func list() -> Dictionary:
	_values = []
	_controls = []
	var scene: Node = _engine.current_scene
	var actions: Array = []
	for action in InputMap.get_actions():
		if not String(action).begins_with("ui_"):
			actions.append(String(action))
	if scene != null:
		var camera: Dictionary = _view.middle_and_zoom()
		for part in camera:
			_add("camera_view." + part, camera[part])
		_add("get_tree().paused", scene.get_tree().paused)
		_add("name", scene.name)
		_add_node(scene, "", "")
		for node in _engine.root.get_children():
			if node != scene:
				var is_autoload: bool = ProjectSettings.has_setting("autoload/" + String(node.name))
				_add_node(node, String(node.name) if is_autoload else 'get_node("/root/%s")' % node.name, "")
	return {"values": _values, "controls": _controls, "buttons": actions}


# The node is at `path` from the one that the expression `anchor` gives, or else from the scene.
func _add_node(node: Node, anchor: String, path: String) -> void:
	var lasting: String = _lasting_expression(node, path)
	if lasting != "":
		anchor = lasting
		path = ""
	var own: String = anchor
	if path != "":
		var is_plain: bool = path.replace("/", "_").is_valid_identifier()
		own = '%s.get_node("%s")' % [anchor, path] if anchor != "" else "$" + path if is_plain else '$"%s"' % path
	_add_members(node, own + "." if own != "" else "")
	if node is BaseButton and node.is_visible_in_tree() and not node.disabled and own != "":
		_controls.append([own, str(node.get("text")) if node.get("text") != null else ""])
	for child in node.get_children():
		if _values.size() < MOST_VALUES:
			_add_node(child, anchor, (path + "/" if path != "" else "") + String(child.name))


# An expression that will find a body again after a respawn or in another level, where its path might not.
func _lasting_expression(node: Node, path: String) -> String:
	if not node is CollisionObject2D or node.get_script() == null:
		return ""
	for group in node.get_groups():
		if "player" in String(group).to_lower() and node.get_tree().get_nodes_in_group(group) == [node]:
			return 'get_tree().get_nodes_in_group("%s")[0]' % group
	var is_deep_player: bool = "/" in path and "player" in String(node.name).to_lower()
	if is_deep_player and _engine.current_scene.call(_engine.FIND_METHOD, node.name, true, false) == node:
		return '%s("%s", true, false)' % [_engine.FIND_METHOD, node.name]
	return ""


func _add_members(node: Node, lead: String) -> void:
	var moves: bool = node.get_script() != null or node is RigidBody2D or node.has_method("is_on_floor")
	if moves and node.has_method("to_global") and node.call("is_visible_in_tree"):
		var is_flat: bool = node is Node2D
		_add(lead + ("global_position" if is_flat else "global_transform.origin"), node.global_transform.origin)
	if node.has_method("is_on_floor"):
		_add(lead + "is_on_floor()", node.call("is_on_floor"))
	if node is AnimationTree and node.get("parameters/playback") != null:
		_add(lead + 'get("parameters/playback").get_current_node()', node.get("parameters/playback").get_current_node())
	for kind in USUAL:
		for name in USUAL[kind] if node.is_class(kind) else []:
			_add(lead + name, node.get(name))
	if node.get_script() != null:
		for property in node.get_script().get_script_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				_add(lead + property.name, node.get(property.name))


func _add(expression: String, value) -> void:
	if value is Vector2 or value is Vector3:
		_add(expression + ".x", value.x)
		_add(expression + ".y", value.y)
	elif value is bool or value is int or (value is float and not is_nan(value) and not is_inf(value)):
		_values.append([expression, value, -1])
	elif _engine.is_text(value) and String(value).length() <= LONGEST_TEXT:
		_values.append([expression, String(value).replace("\n", " ").strip_escapes(), -1])
