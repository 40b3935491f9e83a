#pragma once

#include "sim/io/table.hpp"
#include "sim/load/keys/keys.hpp"
#include "sim/load/scene.hpp"

/// Keys, as `hazumi params`, `hazumi init` and the manual show them.
namespace hazumi {

/// The key's value; none where it is unset.
Cell value_of(Settings& settings, const Key& key);

/// A row of key, value, unit, range and help for each of the keys. With
/// `in_seconds`, times and rates are given in seconds rather than ticks.
Table describe_keys(Settings& settings, const std::vector<Key>& keys, bool in_seconds = false);

/// The same for those that have a use in a scene, to whose settings it first adds the clips that it
/// plays without naming them. The scene must outlive the result.
TableSource describe_keys(Scene& scene, bool in_seconds);

}  // namespace hazumi
