#pragma once

#include <cstring>
#include <string_view>
#include <utility>

#include "sim/base/affine.hpp"
#include "sim/base/color.hpp"
#include "sim/base/error.hpp"

namespace hazumi {

/// Drawing calls are 64-bit floats: a call's number, then its arguments. Bytes are their count and
/// then themselves, padded to a multiple of 8. The numbers are also in the adapters' wire.js,
/// wire.lua and pen.gd.
enum class Call : uint8_t {
  // On the page as a whole.
  forget_all,
  select,
  create,
  free,
  show,
  copy,
  decode,
  add_font,
  measure_text,
  // Questions about the selected canvas.
  get_pixels,
  encode,
  is_in_path,
  is_in_stroke,
  // Its state.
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
  // Its path.
  begin_path,
  lend_path,
  move_to,
  line_to,
  quadratic_to,
  cubic_to,
  arc,
  arc_to,
  rect,
  close_path,
  clip,
  // Painting.
  fill,
  stroke,
  fill_rect,
  clear_rect,
  text,
  image,
  put_pixels,
  // Another canvas, stretched over a box, and as sharp as if it were shown itself.
  layer,
  // A copy, multiplied by a colour. Only LÖVE's adapter asks for it.
  tint,
};

/// Takes a guest's numbers, and throws on any that is not what it should be.
class CallReader {
 public:
  explicit CallReader(std::string_view bytes) : rest_(bytes) {}

  bool has_more() const { return !rest_.empty(); }

  double number() {
    double value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    if (std::isnan(value)) throw Error("a number is NaN");
    return std::clamp(value, -1e30, 1e30);
  }

  int64_t whole(int64_t least, int64_t most) {
    const double value = number();
    if (value < least || value > most) throw Error("a number is out of its range");
    return static_cast<int64_t>(value);
  }

  template <class Enum>
  Enum one_up_to(Enum last) {
    return static_cast<Enum>(whole(0, static_cast<int>(last)));
  }

  bool flag() { return number() != 0; }
  int coordinate() {
    return static_cast<int>(std::clamp<double>(number(), everywhere.left, everywhere.right));
  }
  Vec2 point() { return {number(), number()}; }
  Affine affine() { return {number(), number(), number(), number(), number(), number()}; }

  /// From x, y, width and height.
  Box box() {
    const Vec2 corner = point();
    return Box{0, 0, number(), number()} + corner;
  }

  /// From 0xRRGGBBAA.
  Color color() {
    const int64_t word = whole(0, 0xFFFFFFFF);
    return rgb(word >> 8, word & 0xFF);
  }

  std::string_view bytes() {
    const size_t size = whole(0, std::ssize(rest_));
    return take((size + 7) / 8 * 8).substr(0, size);
  }

 private:
  std::string_view take(size_t size) {
    if (rest_.size() < size) throw Error("a call is cut short");
    return {std::exchange(rest_, rest_.substr(size)).data(), size};
  }

  std::string_view rest_;
};

}  // namespace hazumi
