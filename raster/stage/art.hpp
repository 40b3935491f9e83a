#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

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
  /// A file, its colour key, and whether all its frames are wanted.
  using Key = std::tuple<std::shared_ptr<const ImageFile>, uint32_t, bool>;

  std::map<Key, std::vector<Image>> decoded_;
};

}  // namespace hazumi
