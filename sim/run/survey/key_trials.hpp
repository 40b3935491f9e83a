#pragma once

#include "sim/run/survey/experiments.hpp"

namespace hazumi {

/// What each of some keys does after one script.
struct KeyTrials {
  Script script;
  Observations idle;
  Observations unused;          ///< with a key that hardly any game uses
  std::vector<Variable> noise;  ///< what changes with that key, and so with any key at all
  /// The known buttons come first, so that they are chosen where two keys do the same.
  std::vector<std::pair<std::string, Observations>> pressed;

  /// Whether an experiment shows more than any key would.
  bool shows_effect(const Observations& seen) const;
};

/// Tries the keys that games most often use, and those that this game lists. `idle` is what
/// `press_after` shows with no key. Where the player `is_known_to_walk`, the key for left is only
/// looked for if none for right works.
KeyTrials try_likely_keys(Experiments& experiments, const Script& script, Observations idle,
                          bool is_known_to_walk);

/// Tries keys of which most will do nothing, in fewer plays than keys. They are all held at once,
/// and a group that has any effect is halved. No two of them may undo each other.
void try_together(Experiments& experiments, std::vector<std::string> keys, KeyTrials& trials);

}  // namespace hazumi
