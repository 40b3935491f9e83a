#include "raster/plot/svg.hpp"

#include <fmt/format.h>

#include "sim/io/escape.hpp"

namespace hazumi::svg {

std::string text(double x, double y, std::string_view anchor, std::string_view words,
                 std::string_view more) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)"
                     "\n",
                     x, y, anchor, more, xml_text(words));
}

std::string line(double x1, double y1, double x2, double y2, std::string_view color,
                 std::string_view more) {
  return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}"{}/>)"
                     "\n",
                     x1, y1, x2, y2, color, more);
}

std::string block(const Box& box, std::string_view fill, std::string_view more) {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"{}/>)"
                     "\n",
                     box.left, box.top, box.width(), box.height(), fill, more);
}

}  // namespace hazumi::svg
