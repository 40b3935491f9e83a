#pragma once

#include <deque>

#include "sim/io/output_file.hpp"

namespace hazumi::cli {

/// The files that a command writes. None appears until every one has been written out in full.
class Outputs {
 public:
  OutputFile& open(const std::string& path) { return files_.emplace_back(path); }

  /// Null if there is no path.
  OutputFile* open_if_any(const std::optional<std::string>& path) {
    return path ? &open(*path) : nullptr;
  }

  void commit() {
    std::vector<OutputFile*> all;
    all.reserve(files_.size());
    for (OutputFile& file : files_) all.push_back(&file);
    commit_together(all);
  }

 private:
  std::deque<OutputFile> files_;
};

}  // namespace hazumi::cli
