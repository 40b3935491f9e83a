# The mouse and the touch screen.

const HazumiProbes = preload("probes.gd")
const HazumiView = preload("view.gd")
const HazumiWire = preload("wire.gd")

const BUTTONS: Dictionary = {"click": 1, "right_click": 2, "middle_click": 3, "wheel_up": 4, "wheel_down": 5, "touch": 0}
# How soon, and how near, a press must follow another to make a double click of it.
const SECONDS_APART: float = 0.399
const PIXELS_APART: float = 5.0

# Where the host has sent it: to a place in pixels of the picture, or to the node that an expression gives.
var place = null
var target: String = ""

var _engine: Object
var _wire: HazumiWire
var _view: HazumiView
var _probes: HazumiProbes
var _position: Vector2 = Vector2()  # in pixels of the window
var _found_target: String = ""
var _mask: int = 0
var _is_touching: bool = false
var _seconds: float = 0.0
var _first_click: Dictionary = {}


func _init(engine: Object, wire: HazumiWire, view: HazumiView, probes: HazumiProbes) -> void:
	_engine = engine
	_wire = wire
	_view = view
	_probes = probes


# Is called once a tick. A finger moves with no mouse.
func move(is_finger: bool) -> void:
	_seconds += 1.0 / _engine.physics_rate()
	var wanted: Vector2 = _middle_of_target() if target != "" else _view.in_window(place) if place != null else _position
	var relative: Vector2 = wanted.floor() - _position
	place = null
	if relative == Vector2():
		return
	_position += relative
	_engine.place_pointer(_position)
	if _is_touching or not is_finger:
		var event: InputEvent = InputEventScreenDrag.new() if is_finger else InputEventMouseMotion.new()
		event.set("relative", relative)
		send(event)


func change(word: String, is_down: bool) -> void:
	var index: int = BUTTONS[word]
	if index > 3:  # a notch of the wheel is a whole press
		for is_pressed in [true, false] if is_down else []:
			send(_button_event(index, is_pressed))
		return
	var event: InputEvent = _button_event(index, is_down)
	if index == 0:
		_is_touching = is_down
	else:
		_mask = _mask | (1 << (index - 1)) if is_down else _mask & ~(1 << (index - 1))
	if is_down:
		var is_double: bool = _first_click.get("word") == word and _seconds - _first_click.seconds < SECONDS_APART
		is_double = is_double and _position.distance_to(_first_click.position) < PIXELS_APART
		event.set("double_tap" if index == 0 else _engine.DOUBLE_CLICK_FIELD, is_double)
		_first_click = {} if is_double else {"word": word, "seconds": _seconds, "position": _position}
	send(event)


func send(event: InputEvent) -> void:
	event.set("position", _position)
	event.set("global_position", _position)
	event.set("button_mask", _mask)
	_engine.send_event(event)


func _button_event(index: int, is_down: bool) -> InputEvent:
	var event: InputEvent = InputEventScreenTouch.new() if index == 0 else InputEventMouseButton.new()
	event.set("button_index", index)
	event.set("pressed", is_down)
	return event


# The pointer stays where it is if the node goes away under it.
func _middle_of_target() -> Vector2:
	var node = _probes.evaluate(target)
	if node is CanvasItem and node.is_visible_in_tree():
		_found_target = target
		return _view.middle_in_window(node)
	if _found_target != target:
		var missing: String = _probes.missing_node(target)
		_wire.fail("the pointer cannot go to '%s': %s" % [target, missing if missing != "" else "it is no 2D node or control that is shown"])
	return _position
