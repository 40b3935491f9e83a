#include "raster/output/render_request.hpp"

#include "sim/base/error.hpp"
#include "sim/base/ranges.hpp"

namespace hazumi {

void check_flags_have_use(RenderRequest& request, std::span<const OutputKind> kinds) {
  const auto has = [&](OutputKind kind) { return contains(kinds, kind); };
  if (request.strobe && request.sheet) throw Error("give either --strobe or --sheet, not both");
  const auto check = [&](const std::string& flag, auto& field, bool has_use, const char* complaint,
                         const char* hint = "") {
    if (!field || has_use) return;
    if (!request.dispensable.contains(flag)) throw Error(flag + complaint, hint);
    field = {};
  };
  const bool loops = has(OutputKind::gif) || has(OutputKind::apng) || has(OutputKind::webp);
  const bool is_timed =
      loops || has(OutputKind::video) || has(OutputKind::y4m) || has(OutputKind::sheet);
  const char* const needs_png = " makes a single PNG file, and no output is one";
  const char* const needs_time = " is for an animation, a video or a sheet, and no output is one";
  check("--strobe", request.strobe, has(OutputKind::still), needs_png, "add -o picture.png");
  check("--sheet", request.sheet, has(OutputKind::sheet), needs_png, "add -o picture.png");
  check("--spacing", request.spacing, request.strobe, " needs --strobe");
  check("--gutter", request.gutter, request.sheet, " needs --sheet");
  check("--loop", request.plays, loops,
        " is for a .gif, an .apng or a .webp, and no output is one");
  check("--speed", request.speed, is_timed, needs_time);
  check("--pause", request.pause, is_timed, needs_time);
  check("--max-size", request.max_bytes, loops || has(OutputKind::video),
        " is for a .gif, an .apng, a .webp, an .mp4 or a .webm, and no output is one");
  check("--clean", request.clean, has(OutputKind::frames),
        " is for numbered frames, and no output has them");
}

}  // namespace hazumi
