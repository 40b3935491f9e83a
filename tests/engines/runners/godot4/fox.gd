extends Node2D

const WALK_SPEED = 1.5
const LEAP = 6.0
const CLOUD_SPEED = 0.2
const COAT = 0.8

@export var pull: float
var cloud = 0.0
var countdown = 100
var fall = 0.0
var stands = true
var pose = "idle"


func _physics_process(_delta):
	cloud += CLOUD_SPEED
	countdown -= 1
	if countdown > 0:
		return
	var way = int(Input.is_key_pressed(KEY_D)) - int(Input.is_key_pressed(KEY_A))
	if Input.is_key_pressed(KEY_W) and stands:
		fall = -LEAP
	fall += pull
	position = Vector2(position.x + way * WALK_SPEED, min(position.y + fall, 70))
	stands = position.y == 70
	if stands:
		fall = 0.0
	pose = "leaping" if not stands else "walking" if way != 0 else "idle"


func _draw():
	draw_rect(Rect2(0, 0, 8, 8), Color(COAT, 0, 0))
