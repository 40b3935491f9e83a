#include <array>

#include "sim/base/limits.hpp"
#include "sim/base/strings.hpp"
#include "sim/core/show/show.hpp"
#include "sim/core/terrain/footing.hpp"
#include "sim/load/engine.hpp"
#include "sim/load/keys/parameter_field.hpp"

namespace hazumi {
namespace {

constexpr Unit none{};
constexpr Unit px{"px"};
constexpr Unit speed{"px/tick", 1, "px/s"};
constexpr Unit acceleration{"px/tick^2", 2, "px/s^2"};
constexpr Unit ticks{"ticks", -1, "s"};

// Within these ranges no run can overflow a double, so a tick never meets inf or NaN.
constexpr Range any{};
constexpr Range share{0, 1};
constexpr Range side{1, limits::image_side.most};
constexpr Range gap{0, limits::image_side.most};
constexpr Range coordinate{-1e7, 1e7};
constexpr Range size{0.01, 1e4};
constexpr Range velocity{-1e6, 1e6};
constexpr Range rate{0, 1e6};
constexpr Range divisor{1e-6, 1e6};
constexpr Range factor{0, 100};
constexpr Range window{0, 1e6};
constexpr Range distance{0, 1e4};
constexpr Range particles{0, 200};

constexpr Traits source = Traits::of(Trait::source);
constexpr Traits path = Traits::of(Trait::path);
constexpr Traits timeline = Traits::of(Trait::timeline);
constexpr Traits length = Traits::of(Trait::length);
constexpr Traits canvas = Traits::of(Trait::canvas);
constexpr Traits fixed = Traits::of(Trait::fixed);
constexpr Traits from_floor = Traits::of(Trait::from_floor);
constexpr Traits primed = Traits::of(Trait::primed);
constexpr Traits motion = Traits::of(Trait::motion);
constexpr Traits guest = Traits::of(Trait::guest);
constexpr Traits game = Traits::of(Trait::game);
constexpr Traits adapter = game | Traits::of(Trait::adapter, Trait::fixed);
constexpr Traits code = Traits::of(Trait::code);
constexpr Traits dotted = Traits::of(Trait::dotted);
constexpr Traits in_lanes = Traits::of(Trait::in_lanes);
constexpr Traits every_kind = Traits::of(Trait::every_kind);

std::optional<double> floor_line(const World& world, size_t) { return world.rules.terrain.floor; }

std::optional<double> common_lerp(const World& world, size_t) {
  return world.rules.params.camera.lerp;
}

std::optional<double> own_acceleration(const World& world, size_t actor) {
  return world.rules.params.actors[actor].platformer().acceleration;
}

std::optional<double> own_step_height(const World& world, size_t actor) {
  return step_height(world.rules.terrain,
                     world.rules.params.actors[actor].platformer().moves.footing);
}

template <auto Axis>
std::optional<double> view_middle(const World& world, size_t) {
  return world.show.camera.centre.*Axis;
}

template <auto Axis>
std::optional<double> starting(const World& world, size_t actor) {
  return world.state.actors[actor].body.*Axis;
}

// clang-format off
constexpr std::array parameters{
  field<&SceneParams::width>({"scene.width", px, side, "Width of the canvas"}, canvas | in_lanes),
  field<&SceneParams::height>({"scene.height", px, side, "Height of the canvas"}, canvas | in_lanes),
  field<&SceneParams::fps>({.pattern = "scene.fps", .unit = {"ticks/s"}, .range = {1, 1000}, .help = "For playback, and for turning milliseconds into ticks"}, source | in_lanes),
  field<&SceneParams::ticks>({"scene.ticks", ticks, {1, limits::ticks.most}, "Length of a run, unless a timeline is longer"}, guest | length | in_lanes),
  field<&SceneParams::background>({"scene.background", none, any, "Colour behind everything, or transparent"}, in_lanes),
  field<&SceneParams::seed>({"scene.seed", none, {0, 2'147'483'647}, "Seed of everything random"}, guest | in_lanes),
  field<&Sources::fonts>({"scene.fonts", none, any, "Font files for the text of a sketch or a page"}, adapter),

  field<&LevelParams::floor>({"level.floor", px, coordinate, "y of an endless floor line; false for none"}, in_lanes).coming_to(floor_line),
  field<&LevelParams::floor_color>({"level.floor_color", none, any, "Colour of the floor line"}, in_lanes),
  field<&LevelParams::walls>({"level.walls", none, any, "Whether the left and right edges stop bodies"}, motion | in_lanes),
  field<&LevelSource::tiles>({"level.tiles", none, any, "Rows of text: # solid, = one-way, / and \\ slopes, H ladder, ^ spikes, * goal, a dot empty"}, primed).evicts("map name project solid one_way ladder hazard goal platforms", "floor"),
  field<&LevelSource::tile_size>({"level.tile_size", px, {1, 1024}, "Side of each of those tiles"}),
  field<&LevelParams::color>({"level.color", none, any, "Colour of those tiles"}, in_lanes),
  field<&LevelParams::top_color>({"level.top_color", none, any, "Colour of their upper faces"}, in_lanes),
  field<&LevelSource::map>({"level.map", none, any, "Tiled map, as TMX or JSON, or an LDtk project"}, path).evicts("tiles tile_size", "floor"),
  field<&LevelSource::name>({"level.name", none, any, "Which level or world of an LDtk project; unset, all of the first world"}),
  field<&LevelSource::project>({"level.project", none, any, "Tiled project whose classes give the map's properties their defaults; unset, one beside the map"}, path),
  field<&LevelSource::solid>({"level.solid", none, any, "What is solid in the map: layers, property=value, or IntGrid values"}),
  field<&LevelSource::one_way>({"level.one_way", none, any, "What is one-way in it, likewise"}),
  field<&LevelSource::ladder>({"level.ladder", none, any, "What can be climbed in it"}),
  field<&LevelSource::hazard>({"level.hazard", none, any, "What kills in it"}),
  field<&LevelSource::goal>({"level.goal", none, any, "What is to be reached in it"}),
  field<&LevelSource::platforms>({"level.platforms", none, any, "Which of its objects are moving platforms"}),
  field<&LevelSource::slopes>({"level.slopes", none, any, "Whether its slopes are followed; false makes them steps"}),

  field<&Sources::follow>({"camera.follow", none, any, "The actor to follow"}, in_lanes),
  field<&CameraParams::x>({"camera.x", px, coordinate, "The x of the middle of a view that follows nobody"}, in_lanes).coming_to(view_middle<&Vec2::x>),
  field<&CameraParams::y>({"camera.y", px, coordinate, "The y of the middle of a view that follows nobody"}, in_lanes).coming_to(view_middle<&Vec2::y>),
  field<&CameraParams::lerp>({"camera.lerp", none, share, "Share of the gap to the target closed each tick"}, in_lanes),
  field<&CameraParams::lerp_x>({"camera.lerp_x", none, share, "Replaces lerp for x"}, in_lanes).coming_to(common_lerp),
  field<&CameraParams::lerp_y>({"camera.lerp_y", none, share, "Replaces lerp for y"}, in_lanes).coming_to(common_lerp),
  field<&CameraParams::dead_zone_x>({"camera.dead_zone_x", px, distance, "Width within which the target moves freely"}, in_lanes),
  field<&CameraParams::dead_zone_y>({"camera.dead_zone_y", px, distance, "Height within which the target moves freely"}, in_lanes),
  field<&CameraParams::look_ahead>({"camera.look_ahead", px, distance, "How far ahead of the actor the target is"}, in_lanes),
  field<&CameraParams::offset_y>({"camera.offset_y", px, {-1e4, 1e4}, "How far below the actor the target is"}, in_lanes),
  field<&CameraParams::bounds>({"camera.bounds", none, any, "Whether the view stays inside tiles or a map"}, in_lanes),
  field<&ShakeParams::hit>({"camera.shake.hit", px, distance, "Shake after a hit"}, in_lanes),
  field<&ShakeParams::land>({"camera.shake.land", px, distance, "Shake after a landing"}, in_lanes),
  field<&ShakeParams::land_speed>({"camera.shake.land_speed", speed, rate, "Least impact that shakes"}, in_lanes),
  field<&ShakeParams::ticks>({"camera.shake.ticks", ticks, {1, 1e6}, "Time in which a shake dies away"}, in_lanes),

  field<&HitStopParams::hit>({"hitstop.hit", ticks, window, "Freeze after a hit"}, motion | in_lanes),
  field<&HitStopParams::land>({"hitstop.land", ticks, window, "Freeze after a landing"}, motion),
  field<&HitStopParams::land_speed>({"hitstop.land_speed", speed, rate, "Least impact that freezes"}, motion | in_lanes),

  field<&GameSource::command>({"game.command", none, any, "A program that speaks the protocol, and its arguments"}, game | guest | fixed | code).evicts("", "folder"),
  field<&GameSource::folder>({"game.folder", none, any, "Where a program starts, all that a browser may read, or the project to build; unset, the game's own"}, game | guest | fixed | path),
  field<&GameSource::recording>({"game.recording", none, any, "A CSV file with a row for each tick, in place of a game"}, game | path).evicts("", "input keys"),
  field<&GameSource::input>({"game.input", none, any, "Timeline file, a script or a table"}, game | guest | path | timeline | primed).evicts("keys"),
  field<&GameSource::keys>({"game.keys", none, any, "Timeline script, written in place"}, game | guest | timeline | primed).evicts("input"),
  field<&GameSource::timeout>({"game.timeout", {"s"}, {0.01, 1e6}, "How long the program may go without answering"}, game | guest | fixed),
  field<&GameSource::runtime>({"game.runtime", none, any, "The program to use for node, chromium, godot or love"}, adapter | code),
  field<&GameSource::browser>({"game.browser", none, any, "Play the page in headless Chromium; unset, when that is needed"}, adapter),
  field<&GameSource::opengl>({"game.opengl", none, any, "Draw with Godot's or LÖVE's own renderer; unset, when that is needed"}, adapter),
  field<&GameSource::scene>({"game.scene", none, any, "The Godot scene to start; unset, the main one"}, adapter),
  field<&GameSource::setup>({"game.setup", none, any, "Code to run before the game's own"}, adapter | code),
  field<&GameSource::start>({"game.start", none, any, "Code to run once it has loaded"}, adapter | code),
  field<&GameSource::scope>({"game.scope", none, any, "Text to find in its source; probes see the variables there"}, adapter),
  field<&GameSource::canvas>({"game.canvas", none, any, "CSS selector of the canvas to show; in Chromium, auto picks the largest"}, adapter),
  field<&GameSource::canvas_size>({"game.canvas_size", px, side, "The size that CSS would give that canvas", "", 2}, adapter),
  field<&GameSource::files>({"game.files", none, any, "Local copies of remote files, each as URL = PATH"}, adapter | code),
  field<&GameSource::build>({"game.build", none, any, "The command that builds a page, and its arguments; game.web names its output"}, adapter | code),
  field<&GameSource::base>({"game.base", none, any, "The path under which a built page expects to be served"}, adapter),

  field<&BackdropSource::image>({"level.backdrop.NAME.image", none, any, "Picture that repeats sideways behind the level"}, path | primed | in_lanes),
  field<&BackdropSource::parallax>({"level.backdrop.NAME.parallax", none, {0, 10}, "0 stays with the view, 1 with the level"}, primed | in_lanes),
  field<&BackdropSource::y>({"level.backdrop.NAME.y", px, coordinate, "Where its top is"}, primed | in_lanes),
  field<&BackdropSource::scale>({"level.backdrop.NAME.scale", none, {0.01, 100}, "Size at which it is drawn"}, primed | in_lanes),

  field<&GameButton::sent>({"game.buttons.NAME", none, any, "What the program is sent for that button; unset, its name"}, game | guest),
  field<&GameParameter::value>({"game.params.NAME", none, {-1e15, 1e15}, "A number or text that the program is sent by name"}, game | guest | primed),
  field<&GameParameter::at>({"game.params.NAME.at", none, any, "Text to find in the source, with {} where the value goes"}, adapter),
  field<&GameParameter::file>({"game.params.NAME.file", none, any, "Look for it only in this file"}, adapter | path),
  field<&GameProbe::expression>({"game.probes.NAME", none, any, "The expression that gives that column"}, adapter | code | dotted),

  field<&ActorSource::kind>({.pattern = "kind", .help = "Which rules move the actor", .choices = "ball platformer platform", .scope = Scope::actor}, every_kind | fixed | primed | in_lanes),
  field<&ActorParams::x>({"x", px, coordinate, "Starting x of a ball's centre, a platformer's feet or a platform's top"}, every_kind | motion | in_lanes).coming_to(starting<&Body::x>),
  field<&ActorParams::y>({"y", px, coordinate, "Starting y; unset, a platformer stands on the ground"}, every_kind | motion | from_floor | in_lanes).coming_to(starting<&Body::y>),
  field<&ActorSource::spawn>({.pattern = "spawn", .help = "Object of the map to start at", .scope = Scope::actor}, every_kind | motion | Traits::of(Trait::level)).evicts("", "x y"),
  field<&ActorParams::vx>({"vx", speed, velocity, "Starting speed to the right"}, motion | in_lanes),
  field<&ActorParams::vy>({"vy", speed, velocity, "Starting speed downward"}, motion | in_lanes),
  field<&ActorParams::color>({"color", none, any, "Fill of a shape, or tint of a sprite"}, every_kind | in_lanes),
  field<&ActorParams::flash_color>({"flash_color", none, any, "Laid over the actor when it is hurt"}, in_lanes),
  field<&ActorParams::respawn>({"respawn", ticks, window, "It starts again this long after dying or falling out; 0 for never"}, motion),
  field<&PlatformParams::width>({"width", px, size, "Width of the platform"}),
  field<&PlatformParams::height>({"height", px, size, "Its thickness"}),
  field<&PlatformParams::path>({"path", px, coordinate, "x and y of each point that it goes to, from where it starts"}, source | motion),
  field<&PlatformParams::speed>({"speed", speed, rate, "How fast it goes"}, motion),
  field<&PlatformParams::wait>({"wait", ticks, window, "How long it rests at each point"}, motion),
  field<&PlatformParams::loops>({"loops", none, any, "Whether it goes round, and not back and forth"}, motion),
  field<&PlatformParams::one_way>({"one_way", none, any, "Whether it stops only what comes from above"}, motion),

  field<&BallParams::radius>({"radius", px, size, "Radius of the ball"}, in_lanes),
  field<&BallParams::gravity>({"gravity", acceleration, velocity, "Added to vy each tick"}, motion | in_lanes),
  field<&BallParams::restitution>({"restitution", none, share, "Share of its speed that a bounce keeps"}, motion | in_lanes),
  field<&BallParams::friction>({"friction", acceleration, rate, "Taken off vx on each tick on the ground"}, motion | in_lanes),

  field<&PlatformerParams::width>({"width", px, size, "Width of the body, not of the picture"}, in_lanes),
  field<&PlatformerParams::height>({"height", px, size, "Height of the body"}, in_lanes),
  field<&PlatformerParams::max_speed>({"max_speed", speed, rate, "Cap on running speed, before friction"}, motion | in_lanes),
  field<&PlatformerParams::acceleration>({"acceleration", acceleration, rate, "Added to vx while a direction is held"}, motion | in_lanes),
  field<&PlatformerParams::friction>({"friction", acceleration, rate, "Taken off vx on every tick, held or not"}, motion | in_lanes),
  field<&PlatformerParams::gravity>({"gravity", acceleration, velocity, "Added to vy each tick"}, motion | in_lanes),
  field<&PlatformerParams::jump_speed>({"jump_speed", speed, rate, "Upward speed at the start of a jump"}, motion | in_lanes),
  field<&PlatformerParams::jump_cut>({"jump_cut", none, share, "Share of the rise kept when jump is let go"}, motion | in_lanes),
  field<&PlatformerParams::snap>({"snap", none, any, "How the position is rounded for drawing", "floor round trunc none"}, in_lanes),
  field<&PlatformerParams::facing>({"facing", none, any, "Which way it starts facing", "right left"}, in_lanes),

  field<&AssistParams::coyote_ticks>({"coyote_ticks", ticks, window, "A jump still works this long after an edge"}, motion | in_lanes),
  field<&AssistParams::buffer_ticks>({"buffer_ticks", ticks, window, "A press of jump stays valid this long"}, motion | in_lanes),
  field<&AssistParams::jump_hold_ticks>({"jump_hold_ticks", ticks, window, "Holding jump keeps the launch speed this long"}, motion | in_lanes),
  field<&AssistParams::fall_gravity>({"fall_gravity", none, factor, "Factor on gravity while falling"}, motion | in_lanes),
  field<&AssistParams::apex_gravity>({"apex_gravity", none, factor, "Factor on gravity near the top of a held jump"}, motion | in_lanes),
  field<&AssistParams::apex_speed>({"apex_speed", speed, rate, "Near the top means abs(vy) is under this"}, motion | in_lanes),
  field<&AssistParams::max_fall>({"max_fall", speed, rate, "Cap on falling speed; 0 for none"}, motion | in_lanes),
  field<&AssistParams::air_control>({"air_control", none, factor, "Factor on acceleration in the air"}, motion | in_lanes),
  field<&AssistParams::air_friction>({"air_friction", none, factor, "Factor on friction in the air"}, motion | in_lanes),
  field<&AssistParams::air_jumps>({"air_jumps", none, window, "Extra jumps before touching the ground"}, motion | in_lanes),
  field<&AssistParams::corner_correction>({"corner_correction", px, distance, "How far a rising head is nudged round a corner"}, motion | in_lanes),
  field<&ControlParams::friction_on_release>({"friction_on_release", none, any, "Friction acts only while no direction is held"}, motion),
  field<&ControlParams::turn_acceleration>({"turn_acceleration", acceleration, rate, "In place of acceleration, against the way that it is going"}, motion).coming_to(own_acceleration),
  field<&ControlParams::turn_stops>({"turn_stops", none, any, "A turn stops at 0 before it speeds up"}, motion),
  field<&ControlParams::approach>({"approach", none, share, "Share of the gap to max_speed that steering also closes"}, motion),
  field<&ControlParams::drag>({"drag", none, share, "Share of vx that friction also takes"}, motion),
  field<&ControlParams::order>({"order", none, any, "Of the three steps along y", "jump_gravity_move gravity_jump_move gravity_move_jump jump_move_gravity move_jump_gravity move_gravity_jump"}, motion),
  field<&ControlParams::walks_first>({"walks_first", none, any, "x is worked before y"}, motion),
  field<&ControlParams::moves_first>({"moves_first", none, any, "x moves by the speed from before steering"}, motion),
  field<&ControlParams::lag>({"lag", ticks, {0, 8}, "Buttons take effect this much later"}, motion),
  field<&FootingParams::max_slope>({"max_slope", {"degrees"}, {0, 89}, "Steeper slopes are walls, down which it slides"}, motion | in_lanes),
  field<&FootingParams::step_height>({"step_height", px, distance, "It walks over lips and seams this high; unset, 1 in a level with a seam and else 0"}, motion | in_lanes).coming_to(own_step_height),
  field<&FootingParams::fits_gaps>({"fits_gaps", none, any, "It enters a gap that is exactly its size, at any speed; unset, true in a level with such a gap"}, motion | in_lanes),
  field<&FootingParams::climb_speed>({"climb_speed", speed, {0, 1e4}, "On a ladder"}, motion | in_lanes),
  field<&WallParams::slide_speed>({"wall.slide_speed", speed, rate, "Cap on falling while pushing against a wall; 0 for none"}, motion),
  field<&WallParams::jump_speed>({"wall.jump_speed", speed, rate, "Upward speed of a jump off a wall; 0 turns that off"}, motion),
  field<&WallParams::push>({"wall.push", speed, rate, "Its speed away from the wall"}, motion),
  field<&WallParams::lock_ticks>({"wall.lock_ticks", ticks, window, "For how long that speed is kept, whatever is held"}, motion),
  field<&WallParams::reach>({"wall.reach", px, size, "How near the wall must be"}, motion),
  field<&DashParams::ticks>({"dash.ticks", ticks, window, "Length of a dash; 0 turns dashes off"}, motion),
  field<&DashParams::speed>({"dash.speed", speed, rate, "Its speed, in any direction"}, motion),
  field<&DashParams::directions>({"dash.directions", none, {2, 8}, "2 for left and right, or 8"}, motion | source),
  field<&DashParams::count>({"dash.count", none, {1, 1e6}, "How many before touching the ground"}, motion),
  field<&DashParams::cooldown>({"dash.cooldown", ticks, window, "Wait after one before the next"}, motion),
  field<&DashParams::freeze>({"dash.freeze", ticks, window, "Hit stop as it starts"}, motion),
  field<&DashParams::afterimages>({"dash.afterimages", none, {0, 16}, "How many it leaves behind"}, motion),

  field<&AttackParams::delay>({"attack.delay", ticks, window, "Wind-up before the hit box opens"}, motion | in_lanes),
  field<&AttackParams::ticks>({"attack.ticks", ticks, window, "How long it is open; 0 turns attacks off"}, motion | in_lanes),
  field<&AttackParams::recovery>({"attack.recovery", ticks, window, "Wait after that before another swing"}, motion | in_lanes),
  field<&AttackParams::reach>({"attack.reach", px, distance, "How far it reaches past the body"}, motion | in_lanes),
  field<&AttackParams::height>({"attack.height", px, size, "Its height, about the middle of the body"}, motion | in_lanes),
  field<&AttackParams::knockback>({"attack.knockback", speed, velocity, "Sideways speed given to the victim"}, motion | in_lanes),
  field<&AttackParams::lift>({"attack.lift", speed, rate, "Upward speed given to the victim"}, motion | in_lanes),
  field<&AttackParams::stun>({"attack.stun", ticks, window, "How long the victim's buttons do nothing"}, motion | in_lanes),
  field<&AttackParams::flash>({"attack.flash", ticks, window, "How long the victim flashes"}, motion | in_lanes),

  field<&SquashParams::style>({"squash.style", none, any, "Which recipe shapes the actor", "eased classic"}, in_lanes),
  field<&SquashParams::depth>({"squash.depth", none, {0, 0.95}, "How flat the hardest landing is"}, in_lanes),
  field<&SquashParams::full_speed>({"squash.full_speed", speed, divisor, "Impact speed that gives the full depth"}, in_lanes),
  field<&SquashParams::recovery>({"squash.recovery", none, share, "Share of the remaining gap closed each tick"}, in_lanes),
  field<&SquashParams::stretch_max>({"squash.stretch_max", none, {0, 10}, "Most stretch in the air; 0 turns it off"}, in_lanes),
  field<&SquashParams::stretch_speed>({"squash.stretch_speed", speed, divisor, "Stretch is abs(vy) divided by this"}, in_lanes),
  field<&SquashParams::context>({"squash.launch", none, {0, 10}, "Stretch set at once by a jump (eased style)"}, in_lanes),
  field<&SquashParams::along>({"squash.along", none, any, "Which way the stretch goes", "vertical velocity"}, in_lanes),
  field<&DustParams::jump>({"dust.jump", none, particles, "Puffs of dust on a jump"}, in_lanes),
  field<&DustParams::land>({"dust.land", none, particles, "On a landing"}, in_lanes),
  field<&DustParams::turn>({"dust.turn", none, particles, "On turning round at speed"}, in_lanes),
  field<&DustParams::ticks>({"dust.ticks", ticks, {1, 1000}, "How long they last"}, in_lanes),
  field<&DustParams::color>({"dust.color", none, any, "Their colour"}, in_lanes),
  field<&SparkParams::count>({"sparks.count", none, particles, "Sparks when it hits someone"}, in_lanes),
  field<&SparkParams::color>({"sparks.color", none, any, "Their colour"}, in_lanes),
  field<&ActorSource::look>({"look", none, any, "Its art, or its body as a plain rectangle", "sprite box"}, in_lanes),

  field<&ActorSource::input>({"input", none, any, "Timeline file, a script or a table"}, motion | path | timeline | primed | in_lanes).evicts("keys behaviour"),
  field<&ActorSource::keys>({"keys", none, any, "Timeline script, written in place"}, motion | timeline | primed | in_lanes).evicts("input behaviour"),
  field<&ActorSource::behaviour>({"behaviour", none, any, "Behaviour tree, in place of a timeline"}, motion | primed).evicts("input keys"),

  field<&SpriteSource::image>({"sprite.image", none, any, "Picture cut into a grid; unset, the built-in art"}, path | primed | in_lanes).evicts("sheet"),
  field<&SpriteSource::cell>({"sprite.cell", px, side, "Width and height of a cell of the grid, or of a strip", "", 2}, primed | in_lanes),
  field<&SpriteSource::margin>({"sprite.margin", px, gap, "Border round the grid"}, primed | in_lanes),
  field<&SpriteSource::spacing>({"sprite.spacing", px, gap, "Gap between cells"}, primed | in_lanes),
  field<&SpriteSource::sheet>({"sprite.sheet", none, any, "A JSON atlas, an Aseprite file, a GIF, a strip, or a folder of art, in place of image"}, path | primed | in_lanes).evicts("image margin spacing", "cell"),
  field<&SpriteSource::facing>({"sprite.facing", none, any, "Which way the art is drawn facing", "right left"}, in_lanes),
  field<&SpriteSource::anchor>({"sprite.anchor", px, coordinate, "Where the feet are in a cell; unset, bottom middle", "", 2}, primed | in_lanes),
  field<&SpriteSource::scale>({"sprite.scale", none, {0.01, 100}, "Size at which the art is drawn"}, primed | in_lanes),

  field<&ClipSource::frames>({"animations.NAME.frames", none, {0, limits::image_pixels.most}, "Cells of the clip, counted from 0, or a range such as \"0-11\""}, primed | in_lanes).evicts("tag"),
  field<&ClipSource::tag>({"animations.NAME.tag", none, any, "The sheet's name for the animation, in place of frames"}, primed | in_lanes).evicts("frames"),
  field<&ClipSource::ticks>({"animations.NAME.ticks", ticks, {1, 1e6}, "How long each is shown: one number, or one each"}, primed | in_lanes),
  field<&ClipSource::mode>({"animations.NAME.mode", none, any, "How the clip plays", "loop once reverse pingpong"}, primed | in_lanes),
};
// clang-format on

/// The rows above, with one for each engine after game.command. The keys that name a game are all
/// rivals.
std::vector<Parameter> with_engines() {
  std::vector<Parameter> rows(parameters.begin(), parameters.end());
  auto last = std::ranges::find(rows, "game.command", &Parameter::pattern);
  for (const Engine* engine : engines()) {
    const Parameter row = field<&GameSource::entry>({engine->key, none, any, engine->help},
                                                    game | guest | fixed | code | path)
                              .evicts("", "folder");
    last = rows.insert(last + 1, row);
  }
  const auto last_part = [](const std::string& key) { return key.substr(key.find('.') + 1); };
  static const std::string rivals = join(strings_of(game_keys(), last_part), " ");
  for (Parameter& row : rows) {
    if (contains(game_keys(), row.pattern)) row.rivals = rivals;
  }
  return rows;
}

}  // namespace

std::span<const Parameter> parameter_table() {
  static const std::vector<Parameter> rows = with_engines();
  return rows;
}

}  // namespace hazumi
