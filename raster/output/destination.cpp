#include "raster/output/destination.hpp"

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/paths.hpp"

namespace hazumi {
namespace {

bool names_folder(const std::string& path) { return extension_of(path).empty() || is_folder(path); }

}  // namespace

OutputKind kind_of_output(const std::string& path) {
  if (path.empty()) throw Error("--output needs a path");
  const std::string extension = extension_of(path);
  if (extension.empty() && stream_named(path)) return OutputKind::y4m;
  const bool numbered = FrameNames::from_pattern(path, {}).has_value();
  if (numbered && extension != ".png") {
    throw Error("numbered frames are PNG files, so " + in_quotes(path) + " must end in .png");
  }
  if (is_among(lower_case(path.substr(name_start(path))),
               ".png .gif .apng .webp .y4m .mp4 .webm")) {
    throw Error(in_quotes(path) + " has an ending, but no name before it");
  }
  if (numbered || names_folder(path)) return OutputKind::frames;
  if (extension == ".png") return OutputKind::still;
  if (extension == ".gif") return OutputKind::gif;
  if (extension == ".apng") return OutputKind::apng;
  if (extension == ".y4m") return OutputKind::y4m;
  if (extension == ".webp") return OutputKind::webp;
  if (extension == ".mp4" || extension == ".webm") return OutputKind::video;
  throw Error("cannot write " + in_quotes(extension) + " files",
              extension == ".mov" || extension == ".mkv"
                  ? "pipe to ffmpeg: -o - | ffmpeg -i - -pix_fmt yuv420p out" + extension
                  : "end the path in .png, .gif, .apng, .webp, .mp4, .webm or .y4m, or in / for a "
                    "folder of frames");
}

FrameNames frame_names_of(const std::string& path, const Ticks& ticks) {
  return names_folder(path) ? FrameNames::in_folder(path, ticks)
                            : *FrameNames::from_pattern(path, ticks);
}

}  // namespace hazumi
