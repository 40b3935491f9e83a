extends Node

var loads = 1
var entered = 0


func _ready():
	if FileAccess.file_exists("user://saved"):
		loads += 1
	FileAccess.open("user://saved", FileAccess.WRITE)
	entered += 1
	loads *= entered
