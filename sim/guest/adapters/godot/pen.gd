# Writes drawing calls. raster/canvas/call_reader.hpp has the whole list.

enum Call {
	SELECT = 1, CREATE = 2, SHOW = 4, RESET = 13, TRANSFORM = 16, LINE = 20, COLOR = 23,
	BEGIN_PATH = 27, MOVE_TO = 29, LINE_TO = 30, CLOSE_PATH = 36, FILL = 38, STROKE = 39,
}

const CANVAS: int = 1
const ROUND: int = 1

var calls: StreamPeerBuffer = StreamPeerBuffer.new()


func begin_picture(size: Vector2, is_first: bool) -> void:
	if is_first:
		_put([Call.CREATE, CANVAS, size.x, size.y, 0, Call.SELECT, CANVAS, Call.SHOW, CANVAS])
	_put([Call.RESET])


func begin_path(place: Transform2D) -> void:
	_put([Call.TRANSFORM, place.x.x, place.x.y, place.y.x, place.y.y, place.origin.x, place.origin.y, Call.BEGIN_PATH])


func trace(points: Array, is_closed: bool) -> void:
	var step: int = Call.MOVE_TO
	for point in points:
		_put([step, point.x, point.y])
		step = Call.LINE_TO
	if is_closed:
		_put([Call.CLOSE_PATH])


# Colours are 0xRRGGBBAA.
func fill(color: int) -> void:
	_put([Call.COLOR, color, 0, Call.FILL, 0])


# The width is in pixels of the picture, whatever the path's transform was.
func stroke(color: int, width: float) -> void:
	_put([Call.TRANSFORM, 1, 0, 0, 1, 0, 0, Call.LINE, width, ROUND, ROUND, 10, 0, Call.COLOR, color, 1, Call.STROKE])


func _put(numbers: Array) -> void:
	for number in numbers:
		calls.put_double(number if not is_nan(number) else 0.0)
