# The host rewrites the files that have parameters before each reset. What the engine has already loaded from them is
# changed in place, since much else refers to it.

var _engine: Object
var _texts: Dictionary = {}
var _copies: int = 0


static func copy_properties(from: Object, to: Object) -> void:
	for property in from.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			to.set(property.name, from.get(property.name))


func _init(engine: Object, paths: Array) -> void:
	_engine = engine
	for path in paths:
		_texts[path] = _read(path)


func take_in() -> void:
	for path in _texts.keys():
		var text: String = _read(path)
		if text == _texts[path]:
			continue
		_texts[path] = text
		if path.ends_with(".godot"):
			_take_settings(path)
		elif ResourceLoader.has_cached(path):
			_take_resource(load(path), text)


func _read(path: String) -> String:
	return _engine.open_file(path, false).get_as_text()


func _take_settings(path: String) -> void:
	var settings: ConfigFile = ConfigFile.new()
	settings.load(path)
	for section in settings.get_sections():
		for key in settings.get_section_keys(section):
			ProjectSettings.set_setting(section + "/" + key, settings.get_value(section, key))


func _take_resource(loaded: Resource, text: String) -> void:
	if loaded is Script:
		loaded.set("source_code", text)
		loaded.call("reload", true)
		return
	# Under its own name, its parts would come from the cache.
	_copies += 1
	var path: String = "user://hazumi-%d.%s" % [_copies, loaded.resource_path.get_extension()]
	var file: Object = _engine.open_file(path, true)
	file.store_string(text)
	file.close()
	copy_properties(load(path), loaded)
