#pragma once

#include <span>
#include <vector>

#include "sim/load/keys/parameter.hpp"

namespace hazumi {

/// The one table of keys. A folder that the loader does not know, such as `golden`, may bring rows
/// of its own, whose values are kept in `Settings::more`.
class KeyTable {
 public:
  explicit KeyTable(std::span<const Parameter> more = {});

  /// In the order of the manual.
  std::span<const Parameter> rows() const { return rows_; }

  /// The tables that a scene has besides `actors`, in that order.
  const std::vector<std::string>& sections() const { return sections_; }

  /// The rows that have `rivals` or `displaces`, each with its pattern as a file writes it.
  const std::vector<std::pair<std::string, Parameter>>& evicting() const { return evicting_; }

 private:
  std::vector<Parameter> rows_;
  std::vector<std::string> sections_;
  std::vector<std::pair<std::string, Parameter>> evicting_;
};

/// The keys that a run needs, and no others.
const KeyTable& scene_keys();

}  // namespace hazumi
