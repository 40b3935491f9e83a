extends Node

var loads = 1
var entered = 0


func _ready():
	if File.new().file_exists("user://saved"):
		loads += 1
	File.new().open("user://saved", File.WRITE)
	entered += 1
	loads *= entered
