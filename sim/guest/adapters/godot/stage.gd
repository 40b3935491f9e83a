# Puts the game into the tree, and takes it out again so that the next run finds what a fresh process would.

const Edits = preload("edits.gd")
const Probes = preload("probes.gd")
const Wire = preload("wire.gd")

var scene: PackedScene
var is_used: bool = false

var _engine: Object
var _wire: Wire
var _config: Dictionary
var _edits: Edits
var _set_aside: Array = []


func _init(engine: Object, wire: Wire, config: Dictionary) -> void:
	_engine = engine
	_wire = wire
	_config = config
	_edits = Edits.new(engine, config.edited)


func load_scene() -> void:
	var path: String = _config.scene
	if path == "":
		path = ProjectSettings.get_setting("application/run/main_scene")
	elif not "://" in path:
		path = "res://" + path
	if path == "":
		_wire.fail("the project has no main scene; set game.scene")
	elif not ResourceLoader.exists(path):
		_wire.fail("there is no scene " + path)
	else:
		scene = load(path)


func clear() -> void:
	_engine.paused = true
	_engine.stop_tweens()
	var nodes: Array = _engine.root.get_children()
	while nodes.size() > 0:
		var node: Node = nodes.pop_back()
		_engine.root.remove_child(node)
		if ProjectSettings.has_setting("autoload/" + String(node.name)):
			_set_aside.push_front(node)
		else:
			node.free()
	Engine.time_scale = 1.0


func start(dice_seed: int) -> void:
	if is_used:
		_edits.take_in()
		seed(dice_seed)
	# A new space has no trace of the bodies before, and takes its gravity from the settings.
	_engine.root.set_world_2d(World2D.new())
	_engine.root.set_canvas_transform(Transform2D())
	for node in _set_aside:
		_renew(node)
	while _set_aside.size() > 0:
		_engine.root.add_child(_set_aside.pop_front())
	is_used = true
	_engine.paused = false

	var top: Node = _engine.instance_of(scene)
	_run("setup", top)
	_engine.enter(top)
	_run("start", top)


# Scripts are compiled against the autoloads themselves, so each must stay the same object.
func _renew(node: Node) -> void:
	_engine.disconnect_all(node)
	for child in node.get_children():
		child.free()
	node.set_script(null)
	var source: Resource = load(ProjectSettings.get_setting("autoload/" + String(node.name)).trim_prefix("*"))
	if source is PackedScene:
		var fresh: Node = _engine.instance_of(source)
		Edits.copy_properties(fresh, node)
		fresh.replace_by(node)
		fresh.free()
	else:
		node.set_script(source)
	node.request_ready()


func _run(key: String, top: Node) -> void:
	if _config[key] == "":
		return
	var code: String = Probes.spell_out(_config[key], "scene.get_node").replace("\n", "\n\t")
	var script: GDScript = GDScript.new()
	script.source_code = "extends Node\nfunc run(scene):\n\t%s\n" % code
	if script.reload() != OK:
		_wire.fail("game.%s is not valid GDScript" % key)
		return
	var runner: Node = script.new()
	runner.call("run", top)
	runner.free()
