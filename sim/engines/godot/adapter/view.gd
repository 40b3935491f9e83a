# The size of the game's picture, the viewport in which it is played, and what its camera sees.

var size: Vector2

var _engine: Object
var _scene_id: int = -1
var _viewport_id: int = 0


func _init(engine: Object) -> void:
	_engine = engine


# The picture is the project's viewport, or its window if nothing is stretched.
func measure(config: Dictionary) -> void:
	var window: Vector2 = _setting(_engine.WINDOW_SIZE)
	var project: Vector2 = _setting(_engine.VIEWPORT_SIZE)
	window = Vector2(window.x if window.x > 0 else project.x, window.y if window.y > 0 else project.y)
	size = _engine.fit_root(window, config)


# The middle of the view, in the world, and the zoom.
func middle_and_zoom() -> Dictionary:
	var seen: Transform2D = camera()
	var middle: Vector2 = seen.affine_inverse() * (size / 2)
	return {"x": middle.x, "y": middle.y, "zoom": seen.x.length()}


# From pixels of the picture to those of the window.
func in_window(place: Vector2) -> Vector2:
	return _engine.window_transform() * (place * _engine.root.get_visible_rect().size / size)


# A control's middle, or another node's origin, through any containers of viewports.
func middle_in_window(item: CanvasItem) -> Vector2:
	var place: Vector2 = item.get_global_transform_with_canvas() * (item.call("get_rect").size / 2 if item is Control else Vector2())
	var port: Viewport = item.get_viewport()
	while port != _engine.root:
		var holder: Node = port.get_parent()
		if port.get("position") != null:  # a window within the game's own
			place += Vector2(port.get("position"))
		elif holder is Control:
			place = holder.get_global_transform_with_canvas() * (place * holder.get_rect().size / port.get_visible_rect().size)
		port = holder.get_viewport()
	return _engine.window_transform() * place


# The viewport of the first body is taken, since many games play inside a viewport of their own.
func viewport() -> Viewport:
	var scene_id: int = _engine.current_scene.get_instance_id() if _engine.current_scene != null else 0
	if scene_id != _scene_id or instance_from_id(_viewport_id) == null:
		var objects: Array = objects_under(_engine.root, [])
		_viewport_id = (objects[0].get_viewport() if objects.size() > 0 else _engine.root).get_instance_id()
		_scene_id = scene_id
	return instance_from_id(_viewport_id) as Viewport


# From the world to pixels of the picture.
func camera() -> Transform2D:
	var port: Viewport = viewport()
	var fit: Vector2 = size / port.get_visible_rect().size
	return Transform2D().scaled(Vector2.ONE * min(fit.x, fit.y)) * port.canvas_transform


func objects_under(node: Node, found: Array) -> Array:
	if node is CollisionObject2D:
		found.append(node)
	for child in node.get_children():
		objects_under(child, found)
	return found


static func _setting(names: Array) -> Vector2:
	return Vector2(ProjectSettings.get_setting(names[0]), ProjectSettings.get_setting(names[1]))
