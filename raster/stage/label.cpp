#include "raster/stage/label.hpp"

#include <fmt/format.h>

#include "raster/draw/text.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr int side_padding = 3;
constexpr int top_padding = 2;

void warn_of_missing(const std::string& text, Warnings& warnings) {
  std::vector<std::string> names;
  for (const char32_t character : missing_characters(text)) {
    std::string itself;
    append_character(itself, character);
    names.push_back(
        fmt::format("{} (U+{:04X})", in_quotes(itself), static_cast<unsigned>(character)));
  }
  if (names.empty()) return;
  warnings.push_back({{}, "the font has no " + join(names, ", ") + "; a box stands in"});
}

}  // namespace

int text_zoom(const Rect& picture) {
  return std::max(1, std::min(picture.width() / 240, picture.height() / 135));
}

int Label::width() const {
  int widest = 0;
  for (const std::string& line : lines) widest = std::max(widest, text_width(line));
  return (widest + 2 * side_padding) * zoom;
}

int Label::height() const { return (static_cast<int>(lines.size()) * line_height + 1) * zoom; }

void Label::add_to(DisplayList& list, int x, int y, const Rect& clip) const {
  if (lines.empty()) return;
  const int across = width();
  list.add(Rectangle{to_box(Rect::sized(x, y, across, height())), plate}, clip);
  y += top_padding * zoom;
  for (const std::string& line : lines) {
    add_text(list, line, x + (across / zoom - text_width(line)) / 2 * zoom, y, {ink, zoom, clip});
    y += line_height * zoom;
  }
}

Label make_caption(const std::string& text, const Rect& picture, Warnings& warnings) {
  if (text.empty()) return {};
  warn_of_missing(text, warnings);
  Label label{{}, text_zoom(picture)};
  for (;; --label.zoom) {
    label.lines = wrap_text(text, picture.width() / label.zoom - 2 * side_padding);
    if (label.height() <= picture.height() / 3 || label.zoom == 1) break;
  }
  if (label.height() > picture.height()) {
    warnings.push_back(
        {{}, "the caption does not fit in the picture, and is cut off", "--scale makes room"});
    label.lines.resize(picture.height() / line_height + 1);
  }
  return label;
}

}  // namespace hazumi
