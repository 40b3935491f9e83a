# Evaluates the probes on the current scene, and writes their values as a row.

const HazumiView = preload("view.gd")
const HazumiWire = preload("wire.gd")

const LEAST_LIKENESS: float = 0.4

var _engine: Object
var _wire: HazumiWire
var _view: HazumiView
var _probes: Array
var _names: Array = []
var _values: Array = []
var _uses_view: bool = false


# Writes `$Player`, `$"A b"` and `%Player` as calls. Text in quotes is left alone.
static func spell_out(code: String, function: String) -> String:
	var shorthand: RegEx = RegEx.new()
	shorthand.compile('\\$"([^"]*)"|(?:\\$|(?<![\\w)\\]"])(?=%[A-Z]))(%?\\w+(?:/%?[A-Za-z_]\\w*)*)|(?<![\\w.])get_node(?=\\()|"[^"]*"')
	var matches: Array = shorthand.search_all(code)
	while matches.size() > 0:
		var found: RegExMatch = matches.pop_back()
		var path: String = found.get_string(1) + found.get_string(2)
		if not found.get_string().begins_with('"'):
			var instead: String = function if path == "" else '%s("%s")' % [function, path]
			code = code.substr(0, found.get_start()) + instead + code.substr(found.get_end())
	return code


func _init(engine: Object, wire: HazumiWire, probes: Array, view: HazumiView) -> void:
	_engine = engine
	_wire = wire
	_probes = probes
	_view = view


func read() -> String:
	if _names.size() == 0:
		_compile()
	if _uses_view:
		_values[0] = _view.middle_and_zoom()
	var row: String = ""
	for probe in _probes:
		row += "," + _cell_of(probe)
	return row.substr(1) if row != "" else ""


# The value of an expression that is no probe, or null.
func evaluate(code: String):
	var expression: Expression = Expression.new()
	if _engine.current_scene == null or expression.parse(spell_out(code, "get_node_or_null"), _names) != OK:
		return null
	return expression.execute(_values, _engine.current_scene, false)


# Tells the host why a probe has given no value, for each that has not.
func explain_blanks() -> void:
	for probe in _probes:
		if probe.has("problem") and not probe.has("gave_value"):
			var missing: String = missing_node(probe.code)
			var problem: String = "from %s, %s" % [probe.expression, missing if missing != "" else probe.problem]
			_wire.send("@blank %s,%s\n" % [probe.name, problem.replace("\n", " ")])


# Says which node of the expression the scene lacks, with the path that is most like it. Godot itself would blame the
# property that is read from nothing.
func missing_node(code: String) -> String:
	var scene: Node = _engine.current_scene
	var lookup: RegEx = RegEx.new()
	lookup.compile('(?<![\\w.])get_node\\("([^"]*)"\\)')
	for found in lookup.search_all(spell_out(code, "get_node")):
		var path: String = found.get_string(1)
		if scene != null and not scene.has_node(path):
			var nearest: String = _nearest_path(scene, path, "")
			return "there is no node " + path + ("; did you mean %s?" % nearest if nearest != "" else "")
	return ""


func _nearest_path(node: Node, wanted: String, best: String) -> String:
	for child in node.get_children():
		var path: String = String(_engine.current_scene.get_path_to(child))
		if _likeness(path, wanted) > max(_likeness(best, wanted), LEAST_LIKENESS):
			best = path
		best = _nearest_path(child, wanted, best)
	return best


static func _likeness(path: String, wanted: String) -> float:
	return path.get_file().similarity(wanted.get_file().trim_prefix("%")) + path.similarity(wanted) / 10


# An Expression knows no global names but those that it is given.
func _compile() -> void:
	_names = ["camera_view", "Input", "Engine", "ProjectSettings", "hazumi_hooks"]
	_values = [null, Input, Engine, ProjectSettings, _engine.hooks]
	for node in _engine.root.get_children():
		if ProjectSettings.has_setting("autoload/" + String(node.name)):
			_names.append(String(node.name))
			_values.append(node)
	for probe in _probes:
		probe.compiled = Expression.new()
		probe.problem = "there was no current scene"
		_uses_view = _uses_view or "camera_view" in probe.expression
		if probe.compiled.parse(spell_out(probe.code, "get_node_or_null"), _names) != OK:
			_wire.fail("probe %s: %s" % [probe.name, probe.compiled.get_error_text()])


func _cell_of(probe: Dictionary) -> String:
	if _engine.current_scene == null or not _wire.is_open:
		return ""
	var expression: Expression = probe.compiled
	var value = expression.execute(_values, _engine.current_scene, false)
	var cell: String = ""
	if expression.has_execute_failed():
		probe.problem = expression.get_error_text()
		return ""
	if value is float or value is int:
		cell = str(value)
	elif value is bool:
		cell = "1" if value else "0"
	elif _engine.is_text(value):
		cell = HazumiWire.quoted(String(value))
	else:
		probe.problem = "it is no number, boolean or text, but " + str(value)
		return ""
	probe.gave_value = true
	return cell
