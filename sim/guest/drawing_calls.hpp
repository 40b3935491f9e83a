#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// The drawing calls that an adapter may send. They are 64-bit floats: a call's number, and then
/// its arguments. Bytes are sent as their count and then themselves, padded to a multiple of 8.
///
/// A call's number is its place in `drawing_calls`. Each adapter is given that table as it starts,
/// so the order means nothing and may change.
namespace hazumi {

enum class Call : uint8_t {
  forget_all,
  select,
  create,
  free,
  show,
  copy,
  decode,
  load,  ///< an image from its size, whether it is opaque, and premultiplied pixels
  add_font,
  measure_text,
  tint,  ///< a copy, multiplied by a colour
  get_pixels,
  encode,
  is_in_path,
  is_in_stroke,
  reset,
  save,
  restore,
  transform,
  alpha,
  composite,
  smoothing,
  line,
  dashes,
  shadow,
  color,
  gradient,
  pattern,
  filter,
  begin_path,
  lend_path,  ///< the next path is used once, and leaves the current one alone
  move_to,
  line_to,
  quadratic_to,
  cubic_to,
  arc,
  arc_to,
  rect,
  close_path,
  clip,
  clear_rect,
  fill,
  stroke,
  fill_rect,
  text,
  image,
  file_image,  ///< an image that is halved first, if it is smoothed and drawn small
  put_pixels,
  layer,  ///< another canvas, stretched over a box and as sharp as if it were shown itself
};

enum class CallKind : uint8_t {
  set,       ///< on the set of all canvases, images and fonts
  question,  ///< about the selected canvas
  context,   ///< on the selected canvas, which it leaves as blank as it was
  paint,     ///< on the selected canvas, which then counts as drawn on
};

struct CallRow {
  std::string_view name;
  Call call;
  CallKind kind;
};

inline constexpr auto drawing_calls = std::to_array<CallRow>({
    {"forget_all", Call::forget_all, CallKind::set},
    {"select", Call::select, CallKind::set},
    {"create", Call::create, CallKind::set},
    {"free", Call::free, CallKind::set},
    {"show", Call::show, CallKind::set},
    {"copy", Call::copy, CallKind::set},
    {"decode", Call::decode, CallKind::set},
    {"load", Call::load, CallKind::set},
    {"add_font", Call::add_font, CallKind::set},
    {"measure_text", Call::measure_text, CallKind::set},
    {"tint", Call::tint, CallKind::set},
    {"get_pixels", Call::get_pixels, CallKind::question},
    {"encode", Call::encode, CallKind::question},
    {"is_in_path", Call::is_in_path, CallKind::question},
    {"is_in_stroke", Call::is_in_stroke, CallKind::question},
    {"reset", Call::reset, CallKind::context},
    {"save", Call::save, CallKind::context},
    {"restore", Call::restore, CallKind::context},
    {"transform", Call::transform, CallKind::context},
    {"alpha", Call::alpha, CallKind::context},
    {"composite", Call::composite, CallKind::context},
    {"smoothing", Call::smoothing, CallKind::context},
    {"line", Call::line, CallKind::context},
    {"dashes", Call::dashes, CallKind::context},
    {"shadow", Call::shadow, CallKind::context},
    {"color", Call::color, CallKind::context},
    {"gradient", Call::gradient, CallKind::context},
    {"pattern", Call::pattern, CallKind::context},
    {"filter", Call::filter, CallKind::context},
    {"begin_path", Call::begin_path, CallKind::context},
    {"lend_path", Call::lend_path, CallKind::context},
    {"move_to", Call::move_to, CallKind::context},
    {"line_to", Call::line_to, CallKind::context},
    {"quadratic_to", Call::quadratic_to, CallKind::context},
    {"cubic_to", Call::cubic_to, CallKind::context},
    {"arc", Call::arc, CallKind::context},
    {"arc_to", Call::arc_to, CallKind::context},
    {"rect", Call::rect, CallKind::context},
    {"close_path", Call::close_path, CallKind::context},
    {"clip", Call::clip, CallKind::context},
    {"clear_rect", Call::clear_rect, CallKind::context},
    {"fill", Call::fill, CallKind::paint},
    {"stroke", Call::stroke, CallKind::paint},
    {"fill_rect", Call::fill_rect, CallKind::paint},
    {"text", Call::text, CallKind::paint},
    {"image", Call::image, CallKind::paint},
    {"file_image", Call::file_image, CallKind::paint},
    {"put_pixels", Call::put_pixels, CallKind::paint},
    {"layer", Call::layer, CallKind::paint},
});

}  // namespace hazumi
