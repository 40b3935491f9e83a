#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/core/content.hpp"
#include "sim/core/quantities.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// A quantity of one scene, under the name that a trace gives it.
struct Column {
  std::string name;
  Probe probe;
};

/// The actor of this name, or an error that suggests the nearest.
size_t find_actor(const Settings& settings, std::string_view name);

/// Every column, in the order of a full trace.
std::vector<Column> all_columns(const Settings& settings);

/// The column of this name, or an error that suggests the nearest.
Column find_column(const Settings& settings, std::string_view name);

/// The unit of a column that is named as hazumi names them, or nothing.
std::string_view unit_of_column(std::string_view name);

/// What the numbers of a column of text stand for.
std::vector<std::string> names_shown_by(const Probe& probe, const Content& content);

/// The named columns in that order, or all of them if none is named.
std::vector<Column> pick_columns(const Settings& settings, const std::vector<std::string>& names);

}  // namespace hazumi
