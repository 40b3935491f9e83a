#pragma once

#include <map>
#include <memory>

#include "raster/draw/image.hpp"
#include "sim/load/look.hpp"

namespace hazumi {

/// The pixels of the image files that scenes name, each decoded once. References stay good for as
/// long as it lives.
class Art {
 public:
  const Image& image(const KeyedImage& image);

  /// Decodes now all that the look shows.
  void decode_all(const Look& look);

 private:
  using Key = std::pair<std::shared_ptr<const ImageFile>, uint32_t>;

  static Key key_of(const KeyedImage& image);

  std::map<Key, Image> decoded_;
};

}  // namespace hazumi
