// A libFuzzer target for each reader; HAZUMI_READER picks one. What a reader accepts is then
// stepped and drawn. Only an Error may come out.
#include <cstdlib>
#include <cstring>
#include <map>

#include "golden/check_keys.hpp"
#include "golden/trace_diff.hpp"
#include "raster/canvas/canvas_set.hpp"
#include "raster/codec/any_decoder.hpp"
#include "raster/codec/frame_reader.hpp"
#include "raster/output/scene_film.hpp"
#include "raster/sprite/draw.hpp"
#include "raster/vector/typeface.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/godot/settings.hpp"
#include "sim/engines/holes.hpp"
#include "sim/guest/answers.hpp"
#include "sim/guest/step_aside.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/png_chunks.hpp"
#include "sim/run/expectation.hpp"
#include "sim/run/measure.hpp"
#include "sim/run/trace.hpp"

namespace hazumi {
namespace {

constexpr int ticks = 12;

/// Saves the input in the working folder, where scripts/fuzz has put a tiles.png.
std::string saved(std::string_view bytes, const std::string& path = "./input") {
  write_file(path, bytes);
  return path;
}

void play(const std::string& name, const std::vector<std::string>& sets,
          const std::string& label = "") {
  FileCache files;
  Warnings warnings;
  const Scene scene = load_scene({name, &golden::case_keys(), sets}, files, warnings);
  const auto game = open_game(scene);
  write_trace(
      *game, scene, game->columns(), ticks, [](std::string_view) {}, ignore_progress);
  Measurer(*game, scene, pick_metrics(*game, scene, {}, warnings)).measure(ticks);

  const SceneParams& canvas = scene.params().scene;
  Art art;
  const Film film =
      film_of(*game, {{.scene = scene, .label = label}},
              {.crop = intersection({0, 0, 96, 64}, {0, 0, canvas.width, canvas.height}),
               .overlays = {0x7F}},
              art, warnings);
  const auto frames = film.play(std::nullopt);
  for (int tick = 0; tick < ticks; ++tick) frames->step();
  DisplayList list;
  film.clear(list);
  frames->stage(list);
  draw(list);
}

void read_condition(std::string_view bytes) {
  FileCache files;
  Warnings warnings;
  static const Scene scene = load_scene({"patrol"}, files, warnings);
  const auto game = open_game(scene);
  const Expectation expectation = read_expectation(*game, scene, bytes);
  expectation.holds(Measurer(*game, scene, expectation.metrics).measure(ticks));
}

/// What a guest might send, in pieces of a size that its first byte picks. A game that draws is
/// asked for rows and frames in turn.
void read_answers(std::string_view bytes) {
  AnswerReader reader(
      {[](std::string_view) {}, [](std::string_view) {}, [](std::string_view, bool) {}});
  const size_t piece = bytes.empty() ? 1 : 1 + static_cast<uint8_t>(bytes.front());
  const auto await = [&](const auto& read) {
    for (; !read(); bytes.remove_prefix(std::min(piece, bytes.size()))) {
      if (bytes.empty()) throw Error("it has ended");
      reader.feed(bytes.substr(0, piece));
    }
  };
  await([&] { return reader.read_greeting(); });
  for (Rows row;;) {
    await([&] { return reader.read_row(row); });
    for (const double cell : row[0]) csv_cell(row.text(cell));
    std::string_view pixels;
    if (reader.greeting().width > 0) await([&] { return reader.read_frame(pixels); });
    const Greeting& greeting = reader.greeting();
    if (!greeting.has_canvas && pixels.size() != size_t{4} * greeting.width * greeting.height) {
      std::abort();
    }
  }
}

/// Each byte is a small number, as a fuzzer would seldom hit on one among the 64-bit floats. After
/// a 255 come the eight bytes of any float.
void read_calls(std::string_view bytes) {
  std::string calls;
  while (!bytes.empty()) {
    const auto byte = static_cast<uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    double number = byte < 128 ? byte : (byte - 192) / 4.0;
    if (byte == 255 && bytes.size() >= sizeof number) {
      std::memcpy(&number, bytes.data(), sizeof number);
      bytes.remove_prefix(sizeof number);
    }
    calls.append(reinterpret_cast<const char*>(&number), sizeof number);
  }
  GuestServices services;
  provide_canvas(services);
  const auto drawing = services.open_drawing({{}, [](const std::string&) {}});
  try {
    drawing->take(calls);
  } catch (const Error&) {  // what came before the fault is still drawn
  }
  drawing->picture();
}

/// The first line is a parameter's text, and the rest a project.godot to find it in.
void read_project(std::string_view bytes) {
  const std::string text = std::string(take_until(bytes, '\n')) + "{}";
  find_text(bytes, text);
  for (const Excerpt& hole : find_holes("project.godot", bytes, text)) {
    if (hole.start >= hole.end || hole.end > bytes.size()) std::abort();
    spell_for_hole(bytes, hole, "-1");
  }
  read_godot_settings(saved(bytes)).action_for("left");
}

void read_csv(std::string_view bytes) {
  LineReader expected("expected", std::string(bytes));
  LineReader actual(
      "actual",
      std::string(bytes.substr(0, bytes.size() / 2)).append(bytes.substr(bytes.size() * 2 / 3)));
  svg_of(golden::compare_traces(expected, actual, {.evidence = true}).charts);
}

void read_animation(std::string_view bytes) {
  Image screen;
  const auto reader = read_frames(bytes);
  for (int frames = 0; frames < 20 && reader->next(screen);) ++frames;
}

/// The input is chunks without their checksums, which a fuzzer could never get right.
void read_apng(std::string_view bytes) {
  std::string file(png_signature);
  while (bytes.size() >= 8) {
    const std::string_view data = bytes.substr(8, read_big_endian(bytes));
    append_png_chunk(file, bytes.substr(4, 4), data);
    bytes.remove_prefix(std::min(bytes.size(), 12 + data.size()));
  }
  read_animation(file);
}

void read_font(std::string_view bytes) {
  const std::unique_ptr<Typeface> face = Typeface::open(bytes);
  Path path;
  for (char32_t character = 'A'; face && character <= 'Z'; ++character) {
    face->glyph(character).add_to(path);
  }
}

const std::string small = "scene={width=96, height=64}";

const std::map<std::string, void (*)(std::string_view)> readers{
    {"scene", [](std::string_view bytes) { play(saved(bytes), {}); }},
    {"timeline",
     [](std::string_view bytes) {
       play("player", {small, "player.input=" + saved(bytes)});
     }},
    {"tree",
     [](std::string_view bytes) {
       play("patrol", {small, "slime.behaviour=" + std::string(bytes)});
     }},
    {"sheet",
     [](std::string_view bytes) {
       play("player", {small, "player.sprite.sheet=" + saved(bytes)});
     }},
    {"map",
     [](std::string_view bytes) {
       play("player", {small, "camera.follow=player", "level.map=" + saved(bytes)});
     }},
    {"ldtk",
     [](std::string_view bytes) {
       play("player", {small, "camera.follow=player", "level.map=" + saved(bytes, "input.ldtk")});
     }},
    {"classes",
     [](std::string_view bytes) {
       play("player", {small, "level.map=seed.tmx", "level.project=" + saved(bytes)});
     }},
    {"art",
     [](std::string_view bytes) {
       play("player", {small, "player.sprite.sheet=" + saved(bytes, "input.ase")});
     }},
    {"recording",
     [](std::string_view bytes) {
       play("player", {small, "game.recording=" + saved(bytes)});
     }},
    {"label", [](std::string_view bytes) { play("player", {small}, std::string(bytes)); }},
    {"image", [](std::string_view bytes) { decode_any(bytes); }},
    {"font", read_font},
    {"protocol", read_answers},
    {"calls", read_calls},
    {"project", read_project},
    {"condition", read_condition},
    {"csv", read_csv},
    {"gif", read_animation},
    {"apng", read_apng},
};

}  // namespace
}  // namespace hazumi

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  static const auto read = hazumi::readers.at(std::getenv("HAZUMI_READER"));
  try {
    read({data, size});
  } catch (const hazumi::Error& error) {
    hazumi::excerpt(error.place);
  } catch (const hazumi::StepAside&) {
    // A guest may well ask for its whole engine.
  }
  return 0;
}
