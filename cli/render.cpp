#include "raster/output/render.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "raster/output/scene_film.hpp"

namespace hazumi::cli {
namespace {

struct Options : RunOptions {
  RenderRequest render;
  Framing framing;
};

Outcome render(Options options) {
  FileCache files;
  Art art;
  const Scene scene = options.load(files);
  options.render.ticks.length = options.ticks;
  const Render job(film_of(scene, options.framing, art), options.length_of(scene), options.render);

  Warnings warnings;
  const std::vector<std::string> summary =
      job.write(options.jobs, ProgressBar(options.quiet).callback(), warnings);
  print_warnings(warnings);
  if (!options.quiet) std::ranges::for_each(summary, print_note);
  return Outcome::done;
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
       [&framing](const std::string& text) { framing.crop = read_rect("--crop", text); }},
      integer_flag("--scale", "Enlarge N times; sprites and shapes stay sharp",
                   {1, limits::image_side.most}, framing.scale),
  };
}

}  // namespace

Command render_command() {
  const auto options = std::make_shared<Options>();
  RenderRequest& request = options->render;
  Command command{"render", "Draw a scene as PNG frames"};
  command.flags = {
      scene_argument(options->request),
      texts_flag("--output", "OUT",
                 "frames/, f_{tick}.png, f_%04d.png or still.png; may be repeated", request.outputs)
          .with_letter('o')
          .needed(),
      switch_flag("--clean", "Remove numbered frames left over from another run", request.clean),
  };
  command.add(tick_flags(request.ticks));
  command.add(framing_flags(options->framing));
  command.add(run_flags(*options));
  command.examples = {
      {"A frame for each tick", "hazumi render ball -o frames/"},
      {"Your own input", R"(hazumi render player --keys "20 right; 30 right jump" -o frames/)"},
      {"A close look at one tick",
       "hazumi render ball --at 20 --crop 0,270,160,90 --scale 4 -o squash.png"},
  };
  command.run = [options] { return render(*options); };
  return command;
}

}  // namespace hazumi::cli
