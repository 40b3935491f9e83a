#include <fmt/format.h>

#include "sim/engines/godot/settings.hpp"
#include "tests/support/check.hpp"
#include "tests/support/engines.hpp"

namespace hazumi::test {
namespace {

template <class Check>
void for_each_godot(const Check& check) {
  for (const std::string& engine : engines_among("godot3 godot4")) {
    INFO(engine);
    check(EngineGame(engine));
  }
}

}  // namespace

TEST_CASE("a button stands for the action whose name fits it best") {
  const GodotSettings project{
      .actions = {"ui_left", "left_p1", "Move_Left", "go-right", "shoot", "bright", "up_click"}};
  CHECK(project.action_for("left") == "Move_Left");
  CHECK(project.action_for("right") == "go-right");
  CHECK(project.action_for("attack") == "shoot");
  CHECK(project.action_for("jump") == "ui_accept");
  CHECK(project.action_for("up") == "ui_up");
  CHECK(project.action_for("dash").empty());
}

TEST_CASE("project.godot gives the version, the rate and the actions, however it was saved") {
  const Sandbox box;
  const GodotSettings project = read_godot_settings(
      box.write("project.godot",
                "\uFEFFconfig_version=4\r\n[input]\r\n\r\n\"wall jump\"={\r\n\"events\": [ "
                "]\r\n}\r\n[physics]\r\ncommon/physics_fps=120\r\n"));
  CHECK(project.version == 3);
  CHECK(project.rate == 120);
  CHECK(project.actions == std::vector<std::string>{"wall jump"});
  box.write("override.cfg", "[physics]\ncommon/physics_fps=30\n");
  CHECK(read_godot_settings(box.path("project.godot")).rate == 30);
  CHECK_THAT(box.refusal("hazumi trace project.godot --set game.runtime=no-such-godot"),
             has("install Godot"));
  CHECK_THAT(box.refusal("hazumi trace project.godot --set game.canvas=c"),
             has("does not go with game.godot"));
}

TEST_CASE("Godot: a press is just pressed on its own tick, in both kinds of callback") {
  for_each_godot([](const EngineGame& game) {
    const Result result = game.run(
        "hazumi trace game/project.godot --keys '1; 2 right' --ticks 3 --no-header "
        "--probe 'a=$Player.just_in_physics,b=$Player.just_in_process'");
    CHECK(result.out == "1,0,0\n2,1,1\n3,0,0\n");
    CHECK_THAT(result.err, has("guessed game.buttons.right = \"move_right\""));
    CHECK(game.trace("--keys '3 d' --ticks 3 --columns player.x") == "12\n14\n16\n");
    CHECK_THAT(game.refusal(game.hazumi("trace", "--keys '3 fly' -o out.csv")),
               has("'fly' is no key or action") && has("move_right"));
  });
}

TEST_CASE("Godot: parameters reach scenes and settings, in each run of a sweep") {
  for_each_godot([](const EngineGame& game) {
    const Result swept = game.run(game.hazumi("sweep",
                                              "-j1 --no-header --ticks 30 --zip "
                                              "--param 'x=Vector2({}, 20)' --vary x=1,2,3 --param "
                                              "'g=default_gravity={}' --vary g=0,600,1200 "
                                              "--probe 'falls=round($Stone.linear_velocity.y / "
                                              "280)' --metric 'max(player.x),max(falls)'"));
    CHECK(swept.out == "1,1,0,1,0\n2,2,600,2,1\n3,3,1200,3,2\n");
    CHECK_THAT(swept.err, !has("warning"));
  });
}

TEST_CASE("Godot: keys choose the scene and run code in it, and an edit is seen by the next run") {
  for_each_godot([](const EngineGame& game) {
    game.ok("sed 's/Vector2(10, 20)/Vector2(50, 20)/' game/main.tscn >game/other.tscn");
    CHECK(game.trace("--ticks 3 --columns player.x --set game.scene=other.tscn") == "50\n50\n50\n");
    CHECK(game.trace("--ticks 3 --columns player.x --set 'game.start=$Player.position.x += 1'") ==
          "11\n11\n11\n");
    game.ok("sed -i 's/SPEED = 2/SPEED = 3/' game/square.gd && rm game/other.tscn");
    CHECK(game.trace("--keys '3 right' --ticks 3 --columns player.x") == "13\n16\n19\n");
    CHECK_THAT(game.refusal(game.hazumi("trace", "--set game.scene=other.tscn")),
               has("there is no scene res://other.tscn"));
  });
}

TEST_CASE("Godot: no run sees what another did to a resource or to the project") {
  for (const std::string& engine : engines_among("godot3 godot4")) {
    INFO(engine);
    const EngineGame game(engine);
    game.write("game/count.tres", "[gd_resource type=\"Curve\" format=2]\n[resource]\n");
    game.write("game/saves.gd", R"(extends Node
const Count = preload("count.tres")
var loads = 0
func _ready():
	var file = ConfigFile.new()
	file.load("res://count.cfg")
	loads = file.get_value("", "loads", 0) + Count.get_point_count() + 1
	file.set_value("", "loads", loads)
	file.save("res://count.cfg")
	Count.add_point(Vector2())
)");
    CHECK(game.ok(game.hazumi("sweep",
                              "--ticks 3 --vary speed=1:4:1 --metric 'max(loads)' -j1 "
                              "--no-header | cut -d, -f3 | uniq")) == "1\n");
    CHECK(game.trace("--ticks 3 --columns loads") == "1\n1\n1\n");
    CHECK_FALSE(contains(game.files("game"), "count.cfg"));
  }
}

TEST_CASE("Godot: a hole that a scene overrules says where") {
  for_each_godot([](const EngineGame& game) {
    const std::string trace = game.hazumi("trace", "--ticks 3 --param 'reach=var reach = {}'");
    CHECK_THAT(game.run(trace).err, !has("warning"));
    game.ok("sed -i '/^script = /a reach = 9' game/main.tscn");
    CHECK_THAT(game.run(trace).err, has("main.tscn:13") && has("reach"));
  });
}

TEST_CASE("a Godot that cannot run the project is refused before it is given it") {
  const EngineGame game("godot4");
  const auto refusal_of = [&](const std::string& version) {
    game.write("godot", "#!/bin/sh\n[ $1 = --version ] && echo " + version + '\n');
    game.ok("chmod +x godot");
    return game.refusal(game.hazumi("trace", "--set game.runtime=./godot"));
  };
  CHECK_THAT(refusal_of("4.1.3.stable.official"), has("needs Godot 4.2.2 or newer"));
  CHECK_THAT(refusal_of("3.5.stable.official"), has("the project is for Godot 4"));
  game.ok("sed -i 's/square.gd/Square.cs/' game/main.tscn");
  CHECK_THAT(refusal_of("4.4.stable.official"), has("main.tscn has a C# script"));
}

TEST_CASE("Godot: the game's own names, strings and files are left to it") {
  for_each_godot([](const EngineGame& game) {
    game.write("game/wire.gd", "class_name Wire\nfunc randomize():\n\treturn 7\n");
    game.write("game/levels/.gdignore", "");
    game.write("game/levels/one.cfg", "[a]\nb=5\n");
    game.write("game/saves.gd", R"gd(extends Node
var dice = RandomNumberGenerator.new()
var loads = ""
func _ready():
	dice.randomize()
	var file = ConfigFile.new()
	file.load("res://levels/one.cfg")
	var root = get_tree().root
	loads = "%s %s %s %s" % [load("res://wire.gd").new().randomize(), "Time.get_ticks_msec()".length(),
			file.get_value("a", "b"), root.get_child(root.get_child_count() - 1).name]
)gd");
    game.ok("sed -i '/^Saves=/a Session=\"*res://saves.gd\"' game/project.godot");
    CHECK(game.trace("--ticks 3 --from 3 --columns loads") == "7 21 5 Main\n");
  });
}

TEST_CASE("Godot: a sound lasts for its length in ticks, and a game that quits stands still") {
  for (const std::string& engine : engines_among("godot3 godot4")) {
    INFO(engine);
    const EngineGame game(engine);
    game.write("game/saves.gd",
               fmt::format(R"(extends AudioStreamPlayer
var loads = 0
func _ready():
	var samples = {}()
	samples.resize(22050)
	var sound = {}.new()
	sound.data = samples
	stream = sound
	play()
func _process(_delta):
	loads += 1
	if not playing:
		get_tree().quit()
)",
                           engine == "godot3" ? "PoolByteArray" : "PackedByteArray",
                           engine == "godot3" ? "AudioStreamSample" : "AudioStreamWAV"));
    const Result result = game.run(game.hazumi("trace", "--from 50 --to 50 --columns loads"));
    CHECK(result.out == "loads\n31\n");
    CHECK_THAT(result.err, has("has quit"));
  }
}

TEST_CASE("Godot: a stick turns, a load takes no time, and the mouse is the timeline's") {
  if (engines_among("godot4").empty()) return;
  const EngineGame game("godot4");
  game.ok(R"(for way in left=-1 right=1; do
               printf '[input]\n%s={"deadzone": 0.2, "events": [Object(InputEventJoypadMotion,"axis_value":%s.0)]}\n' \
                 "${way%=*}" "${way#*=}" >>game/project.godot; done)");
  const std::string flags =
      "--keys '1 left; 1 left right; 1 right @30,20' --ticks 3 --columns axis,mouse,status "
      "--set \"game.start=ResourceLoader.load_threaded_request('res://main.tscn'); "
      "scene.set_meta('status', ResourceLoader.load_threaded_get_status('res://main.tscn'))\" "
      "--probe 'axis=Input.get_axis(\"left\", \"right\"),status=get_meta(\"status\")' "
      "--probe 'mouse=$Player.get_local_mouse_position().x' --set game.opengl=";
  for (const char* opengl : {"true", "false"}) {
    CHECK(game.trace(flags + opengl) == "-1,-10,3\n0,-10,3\n1,20,3\n");
  }
}

TEST_CASE("Godot: a resting pointer stays over its area, and a game's own seed keeps its numbers") {
  if (engines_among("godot4").empty()) return;
  const EngineGame game("godot4");
  game.write("game/saves.gd", R"(extends Node
var loads = 0
var is_same = false
func _ready():
	var player = get_node("/root/Main/Player")
	player.input_pickable = true
	player.mouse_entered.connect(func(): loads += 1)
	player.mouse_exited.connect(func(): loads += 10)
	seed(42)
	var first = randi()
	seed(42)
	RandomNumberGenerator.new().randomize()
	is_same = randi() == first
)");
  for (const std::string opengl : {"true", "false"}) {
    CHECK(game.trace(
              "--keys '1 @10,20' --from 9 --to 9 --probe same=Saves.is_same --columns loads,same "
              "--set game.opengl=" +
              opengl) == "1,1\n");
  }
}

TEST_CASE("Godot: a trace steps aside for what the renderer drives, unless it is told not to") {
  if (engines_among("godot4").empty()) return;
  const EngineGame game("godot4");
  const std::string trace = "hazumi trace " + game.scene + " --from 3 --to 3 --columns ";
  CHECK_THAT(game.run(trace + "tick").err, !has("renderer"));
  game.ok(
      R"(echo '[node name="Eye" type="VisibleOnScreenNotifier2D" parent="."]' >>game/main.tscn)");
  const std::string seeing = trace + "sees --probe 'sees=$Eye.is_on_screen()'";
  const Result chosen = game.run(seeing);
  CHECK(chosen.out == "sees\n1\n");
  CHECK_THAT(chosen.err, has("with its renderer, for VisibleOnScreenNotifier2D in main.tscn"));
  const Result insisted = game.run(seeing + " --set game.opengl=false");
  CHECK(insisted.out == "sees\n0\n");
  CHECK_THAT(insisted.err, has("warning: with game.opengl = false"));
  CHECK_THAT(game.run(trace + "x --probe 'x=$Playr.position.x'").err,
             has("there is no node Playr; did you mean Player?"));

  game.ok("mkdir bin && ln -s $(command -v hazumi godot dirname realpath uname) bin");
  CHECK_THAT(game.run("PATH=$PWD/bin " + seeing).err,
             has("apt-get install xvfb") && has("game.opengl = false"));
}

TEST_CASE("Godot: a full screen and a shader need no renderer, until code reads a parameter") {
  if (engines_among("godot4").empty()) return;
  const EngineGame game("godot4");
  game.write("game/saves.gd", R"(extends Node
var loads = DisplayServer.window_get_mode()
var paint = ShaderMaterial.new()
func _ready():
	paint.shader = Shader.new()
	paint.shader.code = "shader_type canvas_item; uniform int glow = 7;"
	DisplayServer.window_set_mode(DisplayServer.WINDOW_MODE_FULLSCREEN)
	loads = 10 * loads + DisplayServer.window_get_mode()
)");
  const std::string trace = "hazumi trace " + game.scene + " --from 3 --to 3 --columns loads";
  const Result headless = game.run(trace);
  CHECK(headless.out == "loads\n3\n");
  CHECK_THAT(headless.err, !has("renderer"));
  CHECK(game.ok(trace + " --set game.opengl=true") == headless.out);
  CHECK_THAT(game.run(trace + " --probe 'glow=Saves.paint.get_shader_parameter(\"glow\")'").err,
             has("with its renderer, for ShaderMaterial in saves.gd"));
}

TEST_CASE("Godot: collision shapes go over the picture, in place of it, and into a search's plot") {
  for_each_godot([](const EngineGame& game) {
    const auto player_with = [&](const std::string& flags) {
      game.ok(game.hazumi("render", "--at 3 -o a.png " + flags));
      return game.image("a.png").at(10, 20);
    };
    const Color body = rgb(0xd55e00);
    CHECK(player_with("") == colors::white);
    CHECK(player_with("--set game.opengl=false") == body);
    CHECK(player_with("--overlay shapes") == rgb(0xe69e66));
    game.ok(
        game.hazumi("solve",
                    "--probe 'player.y=$Player.position.y' --goal 'player.x > 30 and late == 7' "
                    "--buttons right --plot plot.png"));
    CHECK(contains(game.image("plot.png").pixels(), body));
  });
}

TEST_CASE("Godot: an AnimatedTexture follows the tick, and the game can pause, end and rewind it") {
  for (const std::string& engine : engines_among("godot3 godot4")) {
    INFO(engine);
    const EngineGame game(engine);
    // Its frames are red, green and blue, and each lasts for three ticks.
    game.write("game/saves.gd", R"(extends Node
var texture = AnimatedTexture.new()
var ticks = 0
func _ready():
	texture.frames = 3
	texture.set("fps", 20)
	for i in range(3):
		var colour = GRADIENT.new()
		colour.gradient = Gradient.new()
		for point in range(2):
			colour.gradient.set_color(point, Color(int(i == 0), int(i == 1), int(i == 2)))
		texture.set_frame_texture(i, colour)
		texture.set("frame_%d/duration" % i, 0.05)
	var screen = TextureRect.new()
	screen.texture = texture
	add_child(screen)
func _physics_process(_delta):
	ticks += 1
	if ticks == 12:
		texture.current_frame = 1
		texture.set("oneshot" if "fps" in texture else "one_shot", true)
	if ticks == 21:
		texture.current_frame = 0
		texture.pause = true
)");
    game.ok(fmt::format("sed -i s/GRADIENT/GradientTexture{}/ game/saves.gd",
                        engine == "godot4" ? "1D" : ""));
    const std::string shown = "0001112220011122222200000";
    const std::string command = "game/project.godot -q --ticks 25 ";
    game.ok(fmt::format("hazumi render {0}-o all/ && hazumi render {0}--at 8 -o a.png", command));
    const std::array<Color, 3> colours{rgb(0xff0000), rgb(0x00ff00), rgb(0x0000ff)};
    for (int tick = 1; tick <= 25; ++tick) {
      INFO(tick);
      CHECK(game.image(fmt::format("all/{:05}.png", tick)).at(40, 0) ==
            colours[shown[tick - 1] - '0']);
    }
    CHECK(game.image("a.png") == game.image("all/00008.png"));
    // A tick's probes are read before it is drawn, and here there is no renderer.
    CHECK(game.ok("hazumi trace " + command +
                  "--no-header --probe 'a=Saves.texture.current_frame,b=Saves.texture.pause' | "
                  "sed -n '5p; 8p; 25p'") == "5,1,0\n8,2,0\n25,0,1\n");
  }
}

TEST_CASE("Godot: a golden folder keeps the editor out, and a failure names another version") {
  for_each_godot([](const EngineGame& game) {
    game.ok("printf '[check]\\nframes = [3]\\n' >>game/game.toml");
    const std::string check = "hazumi check game/game.toml --allow-run";
    game.ok(check + " --update && test -e game/game.golden/.gdignore");
    game.ok("sed -i 's/^Godot: .*/Godot: 1.0/' game/game.golden/versions.txt");
    CHECK_THAT(game.run(check).err, !has("warning"));
    game.ok("echo 'color = Color(1, 0, 0, 1)' >>game/main.tscn");
    const Result result = game.run(check);
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("its goldens were made with Godot 1.0"));
  });
}

TEST_CASE("Godot: the project is imported again only for what the importer reads") {
  if (engines_among("godot4").empty()) return;
  const EngineGame game("godot4");
  game.write("godot", "#!/bin/sh\necho \"$@\" >>" + game.path("starts") + "\nexec godot \"$@\"\n");
  game.write("game/hero.png", Image(1, 1, rgb(0xff0000)));
  game.write("game/art.blend", "BLENDER-v400");
  const auto imports_after = [&](const std::string& edit) {
    game.ok("chmod +x godot && " + edit);
    game.ok(game.hazumi("render",
                        "--set game.runtime=./godot --at 3 -o game/00003.png "
                        "--set 'game.start=$Player/Look.texture = load(\"res://hero.png\")'"));
    return game.ok("grep -c -e --import starts");
  };
  CHECK(imports_after("true") == "1\n");
  CHECK(imports_after("echo '# more' | tee -a game/square.gd >game/notes.txt") == "1\n");
  game.write("game/hero.png", Image(1, 1, rgb(0x0000ff)));
  CHECK(imports_after("true") == "2\n");
  CHECK(game.image("game/00003.png").at(10, 20) == rgb(0x0000ff));
}

TEST_CASE("Godot: init finds the player's body and its constants") {
  for_each_godot([](const EngineGame& game) {
    game.ok("hazumi init feel --game game/project.godot");
    CHECK_THAT(game.read("feel/scene.toml"),
               has("$Player.global_position.x") && has("\nspeed = ") && !has("reach"));
    CHECK(game.ok("hazumi trace feel/scene.toml --allow-run --no-header --keys '1 right' --ticks 1 "
                  "--set speed=5 --columns player.x,camera.x") == "15,32\n");
  });
}

}  // namespace hazumi::test
