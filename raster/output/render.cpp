#include "raster/output/render.hpp"

#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "raster/output/gif_sinks.hpp"
#include "raster/output/pipeline.hpp"
#include "raster/output/png_sinks.hpp"
#include "raster/output/sheet_sink.hpp"
#include "raster/output/video_sink.hpp"
#include "raster/output/webp_sink.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

std::filesystem::path plain_path(const std::string& path) {
  return (std::filesystem::path(path) / "").lexically_normal();
}

/// Plays the film once for each pass that has sinks, as one stretch of progress.
void send_passes(const Film& film, std::vector<Pass> passes, int jobs, const Progress& progress,
                 Warnings& warnings) {
  std::erase_if(passes, [](const Pass& pass) { return pass.sinks.empty(); });
  const auto work_of = [](const Pass& pass) { return int64_t{pass.ticks.count()} * 100 + 1; };
  int64_t total = 0;
  for (const Pass& pass : passes) total += work_of(pass);
  int64_t before = 0;
  for (const Pass& pass : passes) {
    send_frames(
        film, pass, jobs,
        [&](int64_t done, int64_t of) { progress(before + work_of(pass) * done / of, total); },
        warnings);
    before += work_of(pass);
  }
}

}  // namespace

Render::Render(Film film, RenderRequest request, const FileCache& files)
    : film_(std::move(film)), request_(std::move(request)), files_(files) {
  std::set<std::filesystem::path> seen;
  for (const std::string& path : request_.outputs) {
    const OutputKind kind = kind_of_output(path);
    kinds_.push_back(kind == OutputKind::still && request_.sheet ? OutputKind::sheet : kind);
    if (!seen.insert(plain_path(path)).second) {
      throw Error("the output " + in_quotes(path) + " is named twice");
    }
  }
  check_flags();
  const auto stills = request_.strobe ? 0 : std::ranges::count(kinds_, OutputKind::still);
  has_sequence_ = stills < std::ssize(kinds_);
  ticks_ = choose_ticks(request_.ticks, film_.length, stills > 0, has_sequence_);
  if (request_.sheet) sheet_columns(film_, ticks_.sequence);
  for (size_t i = 0; i < kinds_.size(); ++i) check_what_is_replaced(request_.outputs[i], kinds_[i]);
}

void Render::check_what_is_replaced(const std::string& path, OutputKind kind) const {
  files_.protect_from(path);
  if (kind == OutputKind::sheet) {
    files_.protect_from(atlas_path(path));
    check_atlas_is_ours(atlas_path(path));
  }
  if (kind != OutputKind::frames) return;
  const FrameNames names = frame_names_of(path, ticks_.sequence);
  for (const std::string& other : request_.outputs) {
    if (names.owns(other)) {
      throw Error("the output " + in_quotes(other) + " is also one of the frames");
    }
  }
  for (const std::string& input : files_.inputs()) {
    if (names.owns(input)) files_.protect_from(input);
  }
}

bool Render::has(OutputKind kind) const { return contains(kinds_, kind); }

void Render::check_flags() const {
  if (request_.strobe && request_.sheet) throw Error("give either --strobe or --sheet, not both");
  if ((request_.strobe && !has(OutputKind::still)) || (request_.sheet && !has(OutputKind::sheet))) {
    throw Error(fmt::format("{} makes a single PNG file, and no output is one",
                            request_.strobe ? "--strobe" : "--sheet"),
                "add -o picture.png");
  }
  if (request_.plays && !has(OutputKind::gif) && !has(OutputKind::apng) && !has(OutputKind::webp)) {
    throw Error("--loop is for a .gif, an .apng or a .webp, and no output is one");
  }
  if (request_.clean && !has(OutputKind::frames)) {
    throw Error("--clean is for numbered frames, and no output has them");
  }
}

std::vector<std::string> Render::write(int jobs, const Progress& progress,
                                       Warnings& warnings) const {
  const Ticks& ticks = ticks_.sequence;
  const int plays = request_.plays.value_or(0);
  const GifClock clock(ticks, film_.fps);
  const ApngClock apng_clock(ticks, film_.fps);
  ColorSurvey survey(clock);
  Pass first{ticks};
  Pass main{ticks};
  Pass still{{ticks_.still, ticks_.still}, request_.strobe ? std::optional(ticks) : std::nullopt};
  if (has(OutputKind::gif)) first.sinks = {&survey};
  if ((has(OutputKind::y4m) || has(OutputKind::video)) && !film_.opaque()) {
    warnings.push_back({{}, "video has no alpha, so it is laid over white"});
  }
  if ((has(OutputKind::apng) || has(OutputKind::webp)) && apng_clock.drops_frames()) {
    warnings.push_back({{},
                        std::string(has(OutputKind::apng) ? "the APNG" : "the WebP") +
                            " drops frames, since browsers slow down more than 90 a second",
                        "PNG files and Y4M keep every one"});
  }

  // Every file is opened before any work is done, so that a wrong path is found at once.
  std::vector<std::unique_ptr<Sink>> sinks;
  std::vector<std::vector<std::string>> leftovers;
  for (size_t i = 0; i < kinds_.size(); ++i) {
    const std::string& path = request_.outputs[i];
    switch (kinds_[i]) {
      case OutputKind::frames: {
        const FrameNames names = frame_names_of(path, ticks);
        leftovers.push_back(names.leftovers());
        sinks.push_back(std::make_unique<FramesSink>(names));
        break;
      }
      case OutputKind::still: sinks.push_back(std::make_unique<StillSink>(path)); break;
      case OutputKind::sheet:
        sinks.push_back(std::make_unique<SheetSink>(path, film_, ticks, request_.sheet_animation));
        break;
      case OutputKind::gif:
        sinks.push_back(std::make_unique<GifSink>(path, film_, clock, plays, survey.palette()));
        break;
      case OutputKind::apng:
        sinks.push_back(std::make_unique<ApngSink>(path, film_, apng_clock, plays));
        break;
      case OutputKind::webp:
        sinks.push_back(std::make_unique<WebpSink>(path, film_, apng_clock, plays));
        break;
      case OutputKind::video:
        sinks.push_back(std::make_unique<VideoSink>(path, film_, ticks));
        break;

      case OutputKind::y4m: sinks.push_back(std::make_unique<Y4mSink>(path, film_, ticks)); break;
    }
    (kinds_[i] == OutputKind::still ? still : main).sinks.push_back(sinks.back().get());
  }
  send_passes(film_, {still, first, main}, jobs, progress, warnings);

  std::vector<OutputFile*> files;
  for (const auto& sink : sinks) std::ranges::copy(sink->files(), std::back_inserter(files));
  commit_together(files);

  std::vector<std::string> summary;
  for (size_t i = 0; i < kinds_.size(); ++i) {
    summary.push_back(summary_of(request_.outputs[i], kinds_[i]));
  }
  for (const auto& frames : leftovers) {
    if (const auto line = deal_with_leftovers(frames, warnings)) summary.push_back(*line);
  }
  return summary;
}

/// Returns a line about those that it removed.
std::optional<std::string> Render::deal_with_leftovers(std::vector<std::string> frames,
                                                       Warnings& warnings) const {
  std::erase_if(frames, [&](const std::string& frame) {
    return contains(request_.outputs, plain_path(frame), plain_path) || files_.is_input(frame);
  });
  if (frames.empty()) return std::nullopt;
  const std::string which = fmt::format(
      "{} left over from another run: {}{}", counted(std::ssize(frames), "frame"),
      in_quotes(frames.front()), frames.size() > 1 ? " to " + in_quotes(frames.back()) : "");
  if (!request_.clean) {
    warnings.push_back({{}, which, "--clean removes them"});
    return std::nullopt;
  }
  std::ranges::for_each(frames, remove_file);
  return "removed " + which;
}

std::string Render::summary_of(const std::string& path, OutputKind kind) const {
  const bool single = kind == OutputKind::still && !request_.strobe;
  const std::string written = kind == OutputKind::sheet ? path + " and " + atlas_path(path) : path;
  return fmt::format(
      "wrote {}: {} at {}x{}", path == "-" ? "stdout" : printable(written),
      single ? fmt::format("tick {}", ticks_.still) : counted(ticks_.sequence.count(), "tick"),
      film_.width, film_.height);
}

}  // namespace hazumi
