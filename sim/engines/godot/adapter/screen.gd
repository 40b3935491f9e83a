# Has Godot's renderer draw each frame, and sends its pixels. On-screen nodes, particles and the time of shaders all
# follow the frames, so every frame is drawn, exactly once. One that nobody wants is drawn into next to no pixels.

const HazumiAnimatedTextures = preload("animated_textures.gd")
const HazumiPen = preload("pen.gd")
const HazumiView = preload("view.gd")

var _engine: Object
var _view: HazumiView
var _config: Dictionary
var _textures: HazumiAnimatedTextures
var _is_due: bool = false


func _init(engine: Object, view: HazumiView, config: Dictionary) -> void:
	_engine = engine
	_view = view
	_config = config
	_textures = HazumiAnimatedTextures.new(engine)


# The frame is not drawn until the host's next request shows whether it is wanted.
func end_frame() -> void:
	_is_due = true


func draw_if_due(is_wanted: bool) -> void:
	if not _is_due:
		return
	_is_due = false
	_textures.advance(1.0 / _config.rate)
	if not _config.draws_frames:
		return
	var root: Viewport = _engine.root
	# A project that stretches its canvas items is drawn at the picture's size, whatever that of its window.
	if _engine.stretches_canvas():
		var size: Vector2 = _view.size * _config.scale
		var stretch: Transform2D = Transform2D().scaled(size / root.get_visible_rect().size)
		_engine.rendering.viewport_set_size(root.get_viewport_rid(), int(size.x), int(size.y))
		_engine.rendering.viewport_set_global_canvas_transform(root.get_viewport_rid(), stretch * root.global_canvas_transform)
	_engine.draw_frame(is_wanted or _config.draws_whole, root.get_process_delta_time())


func paint(pen: HazumiPen) -> void:
	draw_if_due(true)
	var image: Image = _engine.screen_image()
	image.convert(Image.FORMAT_RGBA8)
	pen.stretch_image(image, not _engine.root.transparent_bg, _view.size)
