extends CharacterBody2D

const SPEED = 2
const FAIL_AT = -1
const NAME = "square"

@export var reach = 5
var ticks = 0
var held = false
var presses = 0
var releases = 0
var clicked = ""
var heard = ""
var touched = ""
var typed = 0
var late = null
var dice = 0.0
var tenths = 0
var just_in_physics = false
var just_in_process = false


func _ready():
	randomize()


func _input(event):
	presses += int(event.is_action_pressed("move_right"))
	releases += int(event.is_action_released("move_right"))
	if event is InputEventMouseButton and event.pressed:
		clicked = "%d:%d" % [event.position.x, event.position.y]
	typed += int(event is InputEventKey and event.pressed)
	if event is InputEventMouseButton and event.button_index <= 3:
		var action = "double down" if event.double_click else "down" if event.pressed else "up"
		heard += "%s%d@%d " % [action, event.button_index, event.position.x]
	elif event is InputEventMouseButton and event.pressed:
		heard += "wheel%d " % (2 * event.button_index - 9)
	elif event is InputEventScreenTouch or event is InputEventScreenDrag:
		touched += "%s%d " % ["move" if event is InputEventScreenDrag else "start" if event.pressed else "end", event.position.x]


func _physics_process(_delta):
	ticks += 1
	if ticks == FAIL_AT:
		get_parent().nothing()  # fails here
	if ticks == 2:
		print("@hello from tick 2")
	if ticks == 3:
		late = {"value": 7}
	held = Input.is_action_pressed("move_right") and Input.is_physical_key_pressed(KEY_D)
	just_in_physics = Input.is_action_just_pressed("move_right")
	position.x += SPEED * int(held)
	dice = randf() + RandomNumberGenerator.new().randf()
	tenths = round(Time.get_ticks_msec() / 100.0 + 0.01)


func _process(_delta):
	just_in_process = Input.is_action_just_pressed("move_right")
