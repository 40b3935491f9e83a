#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "raster/output/render_plan.hpp"
#include "sim/base/ranges.hpp"

namespace hazumi::cli {
namespace {

struct RenderArguments : VaryOptions {
  RenderRequest render;
  Framing framing;
};

void check_clip_flags(const RenderArguments& options) {
  if (!options.framing.clip) return;
  if (options.request.input || options.request.keys || options.render.strobe ||
      options.framing.overlays.any()) {
    throw Error("--clip plays one clip in place, so it takes no timeline, --strobe or --overlay");
  }
}

Outcome render(RenderArguments options) {
  check_clip_flags(options);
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
  RenderPlan job(*game, *variants, options.framing, options.render, warnings);
  print_warnings(warnings);

  const std::vector<std::string> summary =
      job.write(options.jobs, ProgressBar(options.quiet).callback(), warnings);
  print_warnings(warnings);
  if (!options.quiet) std::ranges::for_each(summary, print_note);
  return Outcome::done;
}

int read_plays(const std::string& text) {
  if (parse_number(text)) return read_integer(text, "--loop", {1, 65'535});
  return static_cast<int>(choose("--loop", text, {"forever", "once"}));
}

Flag overlay_flag(Flags<Overlay>& overlays) {
  Flag flag{
      "--overlay", "A,B", "Draw any of: trail, body, velocity, keys, state, ground",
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
  };
}

std::vector<Flag> framing_flags(Framing& framing) {
  return {
      {"--crop", "X,Y,W,H", "Keep this part of the canvas, measured before --scale",
       [&framing](const std::string& text) { framing.crop = read_rect(text, "--crop"); }},
      integer_flag("--scale", "Enlarge N times; sprites and shapes stay sharp",
                   {1, limits::image_side.most}, framing.scale),
      overlay_flag(framing.overlays),
      text_flag("--caption", "TEXT", "Write this on every frame", framing.caption),
      text_flag("--clip", "ACTOR.CLIP", "One seamless cycle of a clip, in place", framing.clip),
  };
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
      {"--loop", "PLAYS", "For animations: forever (the default), once, or a number of plays",
       [&request](const std::string& text) { request.plays = read_plays(text); }},
      switch_flag("--strobe", "Lay the ticks over each other in one PNG", request.strobe),
      switch_flag("--sheet", "Put the ticks in a grid in one PNG, with a JSON atlas",
                  request.sheet),
      switch_flag("--clean", "Remove numbered frames left over from another run", request.clean),
  };
  command.add(tick_flags(request.ticks));
  command.add(framing_flags(options->framing));
  command.add(vary_flags(*options));
  command.add({integer_flag(
      "--grid",
      "Play the variants side by side in N columns; otherwise, put {run} or {KEY} in --output",
      {1, limits::panels.most}, options->framing.columns)});
  command.add(run_flags(*options));
  command.examples = {
      {"A GIF to post", "hazumi render ball -o ball.gif"},
      {"A frame for each tick", "hazumi render ball -o frames/"},
      {"Your own input", R"(hazumi render player --keys "20 right; 30 right jump" -o frames/)"},
      {"A close look at one tick",
       "hazumi render ball --at 20 --crop 0,270,160,90 --scale 4 -o squash.png"},
      {"A whole bounce in one picture",
       "hazumi render ball --to 90 --every 4 --strobe -o strobe.png"},
      {"A walk cycle", "hazumi render player --clip player.walk --scale 4 -o walk.gif"},
      {"Variants side by side",
       "hazumi render ball --vary ball.squash.depth=0,0.3,0.6,0.9 --grid 2 -o compare.gif"},
  };
  command.run = [options] { return render(*options); };
  return command;
}

}  // namespace hazumi::cli
