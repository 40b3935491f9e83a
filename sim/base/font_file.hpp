#pragma once

#include <memory>
#include <string>

#include "sim/base/place.hpp"

namespace hazumi {

struct FontFile {
  std::string path;
  Place place;  ///< where it is named
  std::shared_ptr<const std::string> bytes;
};

}  // namespace hazumi
