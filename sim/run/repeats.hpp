#pragma once

#include "sim/run/playthrough.hpp"

/// Finding out whether a game that is not trusted gives the same run twice.
namespace hazumi {

/// What two plays of a game are compared on.
struct Likeness {
  std::vector<Column> columns;
  int ticks = 0;
  std::vector<int> frames;  ///< ticks whose pictures count too, rising
};

/// Plays two fresh starts side by side, and throws, naming the first tick and column, if they part.
void check_repeats(const Game& game, const Scene& scene, const Likeness& likeness,
                   const Progress& progress);

/// A scene, and for how long it is played.
struct Variant {
  const Scene& scene;
  int ticks;
};

/// Whether many runs may share a process. Two processes each play one of the variants from a fresh
/// start, and then the other after a reset. Where the two plays of a variant differ, it warns, and
/// returns Start::fresh.
Start choose_start(const Game& game, const Variant& first, const Variant& second, int jobs,
                   const Progress& progress, Warnings& warnings);

}  // namespace hazumi
