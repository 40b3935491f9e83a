#pragma once

#include <string>
#include <vector>

#include "sim/base/error.hpp"

namespace hazumi::golden {

/// Where the goldens of the case at `path` are kept.
std::string golden_folder_of(const std::string& path);

struct Suite {
  std::vector<std::string> cases;
  std::vector<std::string> orphans;  ///< golden folders that no case owns
};

/// Each path is a case, or a folder to search. Throws if no case is found.
Suite find_cases(const std::vector<std::string>& paths, Warnings& warnings);

}  // namespace hazumi::golden
