# Ten bodies that hop about a room, in what Godot 3 and 4 share. Run alone, it quits after HOPPERS_TICKS.
extends Node2D

const GRAVITY = 20

var speeds: Array = []
var ticks_left: int = int(OS.get_environment("HOPPERS_TICKS"))


func _ready() -> void:
	var kind: String = "KinematicBody2D" if ClassDB.class_exists("KinematicBody2D") else "CharacterBody2D"
	for i in range(10):
		add_box(ClassDB.call("instance" if kind.begins_with("K") else "instantiate", kind), Vector2(50 + 50 * i, 100), Vector2(8, 8))
		speeds.append(Vector2(60 + 10 * i, 0))
	for wall in [[300, 400, 320, 20], [0, 200, 20, 400], [600, 200, 20, 400]]:
		add_box(StaticBody2D.new(), Vector2(wall[0], wall[1]), Vector2(wall[2], wall[3]))


func add_box(body: Node2D, at: Vector2, half: Vector2) -> void:
	var outline: CollisionPolygon2D = CollisionPolygon2D.new()
	outline.polygon = [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]
	body.position = at
	body.add_child(outline)
	add_child(body)


func _physics_process(delta: float) -> void:
	for i in range(speeds.size()):
		speeds[i].y += GRAVITY
		if get_child(i).move_and_collide(Vector2(speeds[i].x * delta, 0)):
			speeds[i].x *= -1
		if get_child(i).move_and_collide(Vector2(0, speeds[i].y * delta)):
			speeds[i].y = -400 if speeds[i].y > 0 else 0
	ticks_left -= 1
	if ticks_left == 0:
		get_tree().quit()
