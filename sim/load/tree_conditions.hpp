#pragma once

#include "sim/core/control/condition.hpp"
#include "sim/load/condition_text.hpp"
#include "sim/load/tree_nodes.hpp"

namespace hazumi {

/// The condition of a tree's `if`, in which the owner's own columns and events need no name in
/// front.
Condition read_condition(std::string_view text, const TreeOwner& owner);

/// A test of a column of text, as in "player.animation = walk" or "events = player.land". Throws if
/// the column can never hold that name.
WorldTest read_text_test(const WrittenTest& written, const Probe& probe, const Settings& settings,
                         const Content& content);

}  // namespace hazumi
