#pragma once

#include <string>
#include <vector>

#include "sim/base/random.hpp"
#include "sim/load/scene.hpp"

/// Scenes and their traces, without the binary.
namespace hazumi::test {

using Strings = std::vector<std::string>;

/// `scene` is the name of a built-in, a path, or the text of a scene if it has an '='.
Scene load(const std::string& scene, const Strings& sets = {}, Warnings* warnings = nullptr);

/// The rows of a trace, without the header. Row 0 is tick 1.
Strings rows_of(const Scene& scene, int ticks, const Strings& columns = {});

/// One column. Index N is tick N, from the starting state on.
std::vector<double> values_of(const Scene& scene, int ticks, const std::string& column);

/// The ticks on which an event such as "ball.land" is raised.
std::vector<int> ticks_of(const Scene& scene, int ticks, const std::string& event);

/// A script of about `ticks` ticks that mashes the given buttons.
std::string random_keys(Random& random, int ticks, const std::string& letters = "LRJ");

}  // namespace hazumi::test
