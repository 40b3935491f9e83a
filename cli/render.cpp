#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress_bar.hpp"
#include "cli/render_table.hpp"
#include "cli/shared_flags.hpp"
#include "cli/watch.hpp"
#include "raster/output/render_plan.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/input_file.hpp"

namespace hazumi::cli {
namespace {

struct RenderArguments : VaryOptions {
  RenderRequest render;
  Framing framing;
};

void check_flags_agree(const RenderArguments& options) {
  const TickChoice& ticks = options.render.ticks;
  if (ticks.until && ticks.to) throw Error("give either --until or --to, not both");
  if (ticks.seamless && ticks.at) {
    throw Error("--at picks one tick, so it does not go with --seamless");
  }
  if (!options.framing.clip) return;
  if (options.request.input || options.request.keys || options.render.strobe ||
      options.framing.overlays.any()) {
    throw Error("--clip plays one clip in place, so it takes no timeline, --strobe or --overlay");
  }
  if (ticks.until || !options.framing.graph.empty()) {
    throw Error("--clip plays no game, so it takes no --until or --graph");
  }
}

Outcome render(RenderArguments options) {
  check_flags_agree(options);
  options.render.ticks.length = options.framing.length = options.ticks;
  if (const auto& clip = options.framing.clip) {
    options.render.sheet_animation = clip->substr(clip->find('.') + 1);
  }
  if (std::ranges::any_of(options.render.outputs, prints_to_terminal)) {
    throw Error("-o - writes video, and stdout is a terminal", "pipe it to ffmpeg, or name a file");
  }
  const std::unique_ptr<Variants> variants = options.load_variants();
  Warnings warnings;
  const auto game = open_game(variants->base(), console_host(options.framing.scale));
  RenderPlan job(*game, *variants, options.framing, options.render, options.jobs, warnings);
  print_warnings(warnings);

  const std::vector<std::string> summary =
      job.write(ProgressBar(options.quiet).callback(), warnings);
  print_warnings(warnings);
  if (!options.quiet) std::ranges::for_each(summary, print_note);
  return Outcome::done;
}

int read_plays(const std::string& text) {
  if (parse_number(text)) return read_integer(text, "--loop", {1, 65'535});
  return static_cast<int>(choose("--loop", text, {"forever", "once"}));
}

/// A megabyte is a million bytes, which is under the limit of a site that means 2^20.
int64_t read_size(const std::string& text) {
  const size_t end = std::min(text.size(), text.find_first_not_of("0123456789."));
  const std::string unit = lower_case(trim(text.substr(end)));
  const std::optional<double> number = parse_number(text.substr(0, end));
  const std::vector<std::pair<std::string_view, double>> units{
      {"", 1},     {"b", 1},         {"k", 1e3}, {"kb", 1e3}, {"kib", 1 << 10}, {"m", 1e6},
      {"mb", 1e6}, {"mib", 1 << 20}, {"g", 1e9}, {"gb", 1e9}, {"gib", 1 << 30}};
  for (const auto& [name, bytes] : units) {
    if (number && unit == name) {
      return static_cast<int64_t>(
          checked_number(*number * bytes, "--max-size, in bytes,", {100, 1e12}));
    }
  }
  throw Error("--max-size takes a size such as 8MB or 500kB, not " + in_quotes(text));
}

Note read_note(const std::string& text) {
  if (std::ranges::count(text, ':') < 2) {
    throw Error("--note takes FROM:TO:TEXT, not " + in_quotes(text),
                "as in --note '20:50:the apex'");
  }
  std::string_view rest = text;
  const int from = read_integer(take_until(rest, ':'), "FROM of --note", {0, limits::ticks.most});
  const int to =
      read_integer(take_until(rest, ':'), "TO of --note", {1.0 * from, limits::ticks.most});
  return {from, to, std::string(rest)};
}

FontFile read_font(const std::string& path) {
  FileCache().note_input(path);
  return {path, flag_place("--font", path), std::make_shared<const std::string>(read_bytes(path))};
}

Flag overlay_flag(Flags<Overlay>& overlays) {
  Flag flag{
      "--overlay", "A,B", "Draw any of: trail, body, velocity, keys, state, ground, marks",
      [&overlays](const std::string& text) {
        for (const std::string& name : split_list(text)) {
          overlays.add(static_cast<Overlay>(choose("--overlay", name, strings_of(overlay_names))));
        }
      }};
  flag.repeats = true;
  return flag;
}

std::vector<Flag> tick_flags(TickChoice& ticks) {
  const Range range{1, limits::ticks.most};
  return {
      integer_flag("--from", "First tick to draw", range, ticks.from),
      integer_flag("--to", "Last tick to draw", range, ticks.to),
      integer_flag("--every", "Draw every Nth tick, counting from --from", range, ticks.every),
      integer_flag("--at", "The tick of a still; by default, the last", range, ticks.at),
      text_flag("--until", "CONDITION",
                "End on the first tick on which this holds, as in landed or 'player.x > 300'",
                ticks.until),
      switch_flag("--seamless", "Find the ticks between which the picture loops, and draw those",
                  ticks.seamless),
  };
}

std::vector<Flag> framing_flags(Framing& framing) {
  return {
      {"--crop", "X,Y,W,H", "Keep this part of the canvas, measured before --scale",
       [&framing](const std::string& text) { framing.crop = read_rect(text, "--crop"); }},
      integer_flag("--scale", "Enlarge N times; sprites and shapes stay sharp",
                   {1, limits::image_side.most}, framing.scale),
      overlay_flag(framing.overlays),
      list_flag("--graph", "A,B", "Plot these columns under the picture, with a playhead",
                framing.graph),
      text_flag("--clip", "ACTOR.CLIP", "One seamless cycle of a clip, in place", framing.clip),
  };
}

std::vector<Flag> text_flags(Framing& framing) {
  return {
      text_flag("--caption", "TEXT", "Write this on every frame", framing.caption),
      texts_flag("--label", "TEXT",
                 "A panel's caption, with {KEY} for a varied value and {COLUMN} for a live one; a "
                 "list names each panel, and an empty one hides it",
                 framing.labels),
      Flag{"--note", "FROM:TO:TEXT", "Show this between two ticks; may be repeated",
           [&framing](const std::string& text) { framing.notes.push_back(read_note(text)); }}
          .repeated(),
      Flag{"--font", "FILE",
           "Set all text in this TrueType or OpenType font; a second one fills its gaps",
           [&framing](const std::string& path) { framing.fonts.push_back(read_font(path)); }}
          .repeated(),
      number_flag("--text-size", "PX",
                  "The size of all text, in pixels of the picture after --scale", {4, 512},
                  framing.text_size),
  };
}

std::vector<Flag> file_flags(RenderRequest& request) {
  return {
      {"--loop", "PLAYS", "For animations: forever (the default), once, or a number of plays",
       [&request](const std::string& text) { request.plays = read_plays(text); }},
      number_flag("--speed", "X", "Play X times as fast; 0.25 is slow motion", {0.01, 64},
                  request.speed),
      integer_flag("--pause", "Rest on the last frame for N more ticks", {0, 1e5}, request.pause),
      integer_flag("--width", "Shrink the finished picture to N pixels across",
                   {1, limits::image_side.most}, request.width),
      {"--max-size", "SIZE", "Give up frames and then width, until an animation fits in, say, 8MB",
       [&request](const std::string& text) { request.max_bytes = read_size(text); }},
      switch_flag(
          "--strobe",
          "Lay poses over each other in one PNG: those that stay apart, or with --every, all",
          request.strobe),
      number_flag("--spacing", "PX",
                  "Keep a strobe's poses this far apart; by default, their own size", {1, 1e4},
                  request.spacing),
      switch_flag("--sheet", "Put the ticks in a grid in one PNG, with a JSON atlas",
                  request.sheet),
      integer_flag("--gutter", "Leave N clear pixels between a sheet's frames", {0, 1024},
                   request.gutter),
      switch_flag("--clean", "Remove numbered frames left over from another run", request.clean),
  };
}

/// Stored flags go first, so that a typed --set has the last word.
void add_stored(RenderArguments& options, const Command& command,
                std::vector<Argument>& arguments) {
  const std::vector<Argument> stored = stored_arguments(command, arguments);
  options.request.is_all_typed = stored.empty();
  if (find_argument(arguments, "--output") != nullptr) {
    for (const Argument& argument : stored) options.render.dispensable.insert(argument.flag->name);
  }
  arguments.insert(arguments.begin(), stored.begin(), stored.end());
}

}  // namespace

Command render_command() {
  const auto options = std::make_shared<RenderArguments>();
  RenderRequest& request = options->render;
  Command command{"render", "Draw a scene as frames, an animation or a sheet"};
  command.flags = {
      scene_argument(options->request),
      texts_flag("--output", "OUT",
                 "frames/, f_{tick}.png, f_%04d.png, still.png, a.gif, a.apng, a.webp, a.mp4, "
                 "a.webm, a.y4m, or - for Y4M "
                 "on stdout; may be repeated",
                 request.outputs)
          .with_letter('o')
          .needed(),
  };
  command.add(file_flags(request));
  command.add(tick_flags(request.ticks));
  command.add(framing_flags(options->framing));
  command.add(text_flags(options->framing));
  command.add(vary_flags(*options));
  command.add({integer_flag(
      "--grid",
      "Play the variants side by side in N columns; otherwise, put {run} or {KEY} in --output",
      {1, limits::panels.most}, options->framing.columns)});
  command.add(run_flags(*options));
  command.add({watch_flag()});
  command.examples = {
      {"A GIF to post", "hazumi render ball -o ball.gif"},
      {"A frame for each tick", "hazumi render ball -o frames/"},
      {"Your own input", R"(hazumi render player --keys "20 right; 30 right jump" -o frames/)"},
      {"A close look at one tick",
       "hazumi render ball --at 20 --crop 0,270,160,90 --scale 4 -o squash.png"},
      {"A whole bounce in one picture", "hazumi render ball --to 90 --strobe -o strobe.png"},
      {"A jump in slow motion, with its speed plotted",
       "hazumi render player --keys \"5; right jump until landed\" --until landed --speed 0.25 "
       "--graph player.vy -o jump.webp"},
      {"A walk cycle", "hazumi render player --clip player.walk --scale 4 -o walk.gif"},
      {"Variants side by side",
       "hazumi render ball --vary ball.squash.depth=0,0.3,0.6,0.9 --grid 2 -o compare.gif"},
  };
  command.complete = std::bind_front(add_stored, std::ref(*options));
  command.run = [options] { return render(*options); };
  return command;
}

}  // namespace hazumi::cli
