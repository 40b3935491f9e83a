#include "sim/load/keys/key_table.hpp"

#include <algorithm>

#include "sim/base/ranges.hpp"
#include "sim/load/keys/key_names.hpp"

namespace hazumi {

KeyTable::KeyTable(std::span<const Parameter> more) {
  const std::span<const Parameter> own = parameter_table();
  const auto patterns = std::ranges::find_if(own, &Parameter::has_wildcard);
  rows_.assign(own.begin(), patterns);
  rows_.insert(rows_.end(), more.begin(), more.end());
  rows_.insert(rows_.end(), patterns, own.end());

  for (const Parameter& row : rows_) {
    const std::string pattern(row.pattern);
    const std::string head(head_of(pattern));
    if (row.scope == Scope::scene && !contains(sections_, head)) sections_.push_back(head);
    if (row.rivals.empty() && row.displaces.empty()) continue;
    evicting_.emplace_back(row.scope == Scope::scene ? pattern : "actors.NAME." + pattern, row);
  }
}

const KeyTable& scene_keys() {
  static const KeyTable table;
  return table;
}

}  // namespace hazumi
