# The guest's side of the protocol. The engine owns the loop, so requests are served at the end of each frame, for as
# long as none of them needs another. A process plays one run, since nothing in Godot can forget a game.
#
# A type's name is looked for among the game's classes and autoloads first, so the adapter's all begin with Hazumi.

const HazumiButtons = preload("buttons.gd")
const HazumiListing = preload("listing.gd")
const HazumiPictures = preload("pictures.gd")
const HazumiPointer = preload("pointer.gd")
const HazumiProbes = preload("probes.gd")
const HazumiScreen = preload("screen.gd")
const HazumiScriptErrors = preload("script_errors.gd")
const HazumiSounds = preload("sounds.gd")
const HazumiView = preload("view.gd")
const HazumiWire = preload("wire.gd")

# How often the end of a frame gives way to calls that the game has deferred, and that those have in turn.
const TURNS_AT_THE_END: int = 8

# The hooks use these.
var config: Dictionary
var frames: int = 0  # that have begun
var spare_numbers: RandomNumberGenerator  # for seeds, once the game has seeded the global numbers itself
var sounds: HazumiSounds
var window_modes: Dictionary = {}

var _engine: Object
var _wire: HazumiWire
var _buttons: HazumiButtons
var _errors: HazumiScriptErrors
var _view: HazumiView
var _screen: HazumiScreen
var _pictures: HazumiPictures
var _probes: HazumiProbes
var _pointer: HazumiPointer

var _words: Array = []  # the buttons of the step that is being played
var _next_target: String = ""
var _steps_left: int = 0
var _physics_frames: int = 0  # since the last tick ended
var _is_mixed: bool = true


# This is before the engine loads any of the game's scripts or scenes. So a process that has been started ahead waits
# here, and the host may still change those files until it sends its first line.
func _init(engine: Object) -> void:
	_engine = engine
	_wire = HazumiWire.new(engine)
	_wire.read_line()
	config = engine.parse(engine.open_file("res://.hazumi/config.json", false).get_as_text())
	Engine.set_meta("hazumi", self)
	seed(int(config["seed"]))
	_errors = HazumiScriptErrors.new(engine, _wire)
	_view = HazumiView.new(engine)
	sounds = HazumiSounds.new(engine)
	_screen = HazumiScreen.new(engine, _view, config)
	_pictures = HazumiPictures.new(engine, _wire, _view, _screen, config)
	_probes = HazumiProbes.new(engine, _wire, config.probes, _view)
	_pointer = HazumiPointer.new(engine, _wire, _view, _probes)
	_buttons = HazumiButtons.new(engine, _wire, _pointer)


# The root has entered the tree. The autoloads and the scene are its children, and are about to.
func greet() -> void:
	_errors.check()
	if _engine.current_scene == null:
		_wire.fail("the scene %s cannot be loaded" % config.scene)
		return
	_view.measure(config)
	_wire.send("@version Godot,%s\n" % HazumiWire.quoted(config.version))
	if config.has_renderer and config.drawing:
		_wire.send("@version OpenGL,%s\n" % HazumiWire.quoted(_engine.renderer_version()))
	_wire.send("@can pointer\n@can target\n@can strength\n@can draw\n@can shapes\n@can canvas %d %d\n" % [_view.size.x, _view.size.y])
	_wire.send(config.columns + "\n")
	while _wire.is_open and _serve_one() != "reset":
		pass
	_run_code("setup")


# Every node is ready, and the first frame is about to begin.
func begin() -> void:
	_run_code("start")
	_report()


func begin_physics_frame() -> void:
	_physics_frames += 1
	frames += int(_physics_frames == 1)


func begin_idle_frame() -> void:
	frames += int(_physics_frames == 0)


func end_frame(turns: int = TURNS_AT_THE_END) -> void:
	if turns > 0:
		call_deferred("end_frame", turns - 1)
		return
	if _physics_frames != 1 and _engine.physics_rate() != config.rate:
		_wire.warn("the game has changed its rate of physics, so a tick is no longer one frame of each kind")
	_screen.end_frame()
	_is_mixed = false
	if _physics_frames > 0:
		_physics_frames = 0
		_steps_left -= 1
		_report()
	_finish_frame()


# The game has quit, and its nodes are about to go. The ticks that are still wanted repeat its last.
func stand_still() -> void:
	if _wire.is_open:
		_wire.warn("the game has quit, and stays as it was from then on")
	while _wire.is_open:
		_steps_left -= 1
		_report()


func _report() -> void:
	if _wire.is_open:
		_errors.check()
		_wire.send_row(_probes.read())
	while _steps_left == 0 and _wire.is_open:
		_serve_one()
	_finish_frame()
	if _wire.is_open:
		_buttons.play(_words)


# After a frame, Godot draws it and mixes its sound, and only then takes in the next frame's input.
func _finish_frame() -> void:
	if _is_mixed or not _wire.is_open:
		return
	_is_mixed = true
	_screen.draw_if_due(false)
	sounds.mix(1.0 / config.rate)


# Returns the request's first word.
func _serve_one() -> String:
	var line: String = _wire.read_line()
	var words: Array = Array(line.split(" ", false))
	var request: String = words.pop_front() if words.size() > 0 else ""
	match request:
		"pointer":
			_pointer.place = Vector2(float(words[0]), float(words[1]))
		"target":
			_next_target = line.trim_prefix("target ")
		"step":
			_steps_left = int(words.pop_front())
			_words = words
			_pointer.target = _next_target
			_next_target = ""
		"list":
			_wire.send("@values %s\n" % _engine.json_of(HazumiListing.new(_engine, _view).list()))
		"draw":
			_pictures.send_frame()
		"level":
			_pictures.send_level(Rect2(float(words[0]), float(words[1]), float(words[2]), float(words[3])), float(words[4]))
		"", "end":
			_probes.explain_blanks()
			_wire.close()
	return request


func _run_code(key: String) -> void:
	if config[key] == "" or not _wire.is_open:
		return
	var code: String = HazumiProbes.spell_out(config[key], "scene.get_node").replace("\n", "\n\t")
	var script: GDScript = GDScript.new()
	script.source_code = "extends Node\nfunc run(scene):\n\t%s\n" % code
	if script.reload() != OK:
		_wire.fail("game.%s is not valid GDScript" % key)
		return
	var runner: Node = script.new()
	runner.call("run", _engine.current_scene)
	runner.free()
