# Plays the timeline's input. It presses what an action is bound to, since only that reaches every way of reading input.

const HazumiPointer = preload("pointer.gd")
const HazumiWire = preload("wire.gd")

var _engine: Object
var _wire: HazumiWire
var _pointer: HazumiPointer
var _held: Dictionary = {}  # each word's strength, or null where it is pressed as a key is


func _init(engine: Object, wire: HazumiWire, pointer: HazumiPointer) -> void:
	_engine = engine
	_wire = wire
	_pointer = pointer


# Sends the input of one tick. Buttons are let go before the pointer moves, and pressed after.
func play(words: Array) -> void:
	var wanted: Dictionary = {}
	for word in words:
		var parts: Array = Array(word.split("="))
		var strength = float(parts[1]) if parts.size() > 1 else null
		wanted[parts[0]] = strength + wanted[parts[0]] if strength != null and wanted.get(parts[0]) != null else strength
	for word in _held.keys():
		var strength = _held[word]
		if not wanted.has(word) or (wanted[word] == null) != (strength == null):
			_held.erase(word)
			_change(word, strength, false)
	_pointer.move(wanted.has("touch"))
	for word in wanted:
		if not _held.has(word) or _held[word] != wanted[word] or (_is_of_pointer(word) and word.begins_with("wheel")):
			_held[word] = wanted[word]
			_change(word, wanted[word], true)


func _is_of_pointer(word: String) -> bool:
	return word == "click" or (HazumiPointer.BUTTONS.has(word) and not InputMap.has_action(word))


func _change(word: String, strength, is_down: bool) -> void:
	if _is_of_pointer(word):
		_pointer.change(word, is_down)
		return
	var event: InputEvent = _event_for(word, strength)
	if event == null:
		var actions: String = ""
		for action in InputMap.get_actions():
			if not String(action).begins_with("ui_"):
				actions += ", " + String(action)
		var kinds: String = "key or action" if strength == null else "action, and so has no strength"
		_wire.fail("'%s' is no %s; set game.buttons.%s to a key such as Space%s" % [word, kinds, word, actions])
		return
	if event is InputEventJoypadMotion:
		event.set("axis_value", _tilt_of(event.get("axis")))
	else:
		event.set("pressed", is_down)
	event.device = int(max(event.device, 0))
	if event is InputEventMouse:
		_pointer.send(event)
	else:
		_engine.send_event(event)


# Two actions may be the two ways of one stick, so its tilt is the sum of all that are held.
func _tilt_of(axis: int) -> float:
	var tilt: float = 0.0
	for word in _held:
		var event: InputEvent = _event_for(word, _held[word])
		if event is InputEventJoypadMotion and event.get("axis") == axis:
			tilt += event.get("axis_value")
	return clamp(tilt, -1.0, 1.0)


func _event_for(word: String, strength) -> InputEvent:
	if word.begins_with("pad."):
		return _pad_event(word.split(".")[1] == "axis", int(word.split(".")[2]), strength)
	if not InputMap.has_action(word):
		var code: int = _engine.key_named(word.replace("Kp+", "Kp ")) if strength == null else 0
		return _with_code(InputEventKey.new(), code) if code != 0 else null

	var bound: Array = _engine.events_of(word)
	for event in bound:
		if event is InputEventKey and strength == null:
			var code: int = event.get(_engine.KEY_FIELDS[0])
			return _with_code(event.duplicate(), code if code != 0 else event.get(_engine.KEY_FIELDS[1]))
		if event is InputEventJoypadMotion and strength != null:
			# An action's strength is how far the stick is past the dead zone.
			var tilted: InputEvent = event.duplicate()
			tilted.set("axis_value", sign(event.get("axis_value")) * lerp(_engine.dead_zone_of(word), 1.0, strength))
			return tilted
	if bound.size() > 0 and strength == null:
		return bound[0].duplicate()
	var bare: InputEventAction = InputEventAction.new()
	bare.action = word
	bare.strength = 1.0 if strength == null else strength
	return bare


# The host numbers the controls as the W3C does, to which the two triggers are the buttons 6 and 7.
func _pad_event(is_axis: bool, index: int, strength: float) -> InputEvent:
	if is_axis or index == 6 or index == 7:
		var motion: InputEventJoypadMotion = InputEventJoypadMotion.new()
		motion.set("axis", index if is_axis else _engine.PAD_BUTTONS[index])
		motion.axis_value = strength
		return motion
	var button: InputEventJoypadButton = InputEventJoypadButton.new()
	button.set("button_index", _engine.PAD_BUTTONS[index])
	return button


# A real key event has both the key's meaning and its physical place, and the character that it types.
func _with_code(key: InputEvent, code: int) -> InputEvent:
	for field in _engine.KEY_FIELDS:
		key.set(field, code)
	if code >= KEY_SPACE and code <= KEY_ASCIITILDE:
		key.set("unicode", code + 32 if code >= KEY_A and code <= KEY_Z and not _held.has("Shift") else code)
	return key
