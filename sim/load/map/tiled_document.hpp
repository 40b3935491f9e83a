#pragma once

#include "sim/io/markup.hpp"
#include "sim/load/map/map.hpp"

namespace hazumi {

inline constexpr Range map_coordinate{-1e9, 1e9};

/// Opens Tiled's maps, tile sets and templates, each once. JSON is reshaped into the elements of
/// TMX, so that everything after this reads one form.
class TiledFiles {
 public:
  explicit TiledFiles(FileCache& files) : files_(files) {}

  /// The root element, which must be a `kind`. It lives as long as this does.
  const Markup& open(const std::string& path, const std::string& kind);

 private:
  FileCache& files_;
  std::map<std::string, MarkupDocument> documents_;
};

/// A path in an attribute, taken from the file that the element is in.
std::string path_in(const Markup& node, std::string_view attribute);

/// Adds the element's properties, name and type to those that it inherits.
Properties properties_of(const Markup& node, Properties inherited = {});

/// "#AARRGGBB" or "#RRGGBB", with or without the #.
std::optional<Color> color_in(const Markup& node, std::string_view attribute);

KeyedImage image_of(const Markup& image, FileCache& files);

}  // namespace hazumi
