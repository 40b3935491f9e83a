#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/core/quantities.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// A quantity of one scene, under the name that a trace gives it.
struct Column {
  std::string name;
  Probe probe;
};

/// Every column, in the order of a full trace.
std::vector<Column> all_columns(const Settings& settings);

/// The column of this name, or an error that suggests the nearest.
Column find_column(const Settings& settings, std::string_view name);

/// The named columns in that order, or all of them if none is named.
std::vector<Column> pick_columns(const Settings& settings, const std::vector<std::string>& names);

}  // namespace hazumi
