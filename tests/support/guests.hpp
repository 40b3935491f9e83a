#pragma once

#include <string>

#include <fmt/format.h>

#include "sim/io/input_file.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

/// A folder whose game.toml runs tests/guests/walker.sh, which may be told to misbehave.
struct Walker : Sandbox {
  explicit Walker(const std::string& fault = "none", const std::string& more = "") {
    write("walker.sh", read_bytes(in_project("tests/guests/walker.sh")));
    write("game.toml", fmt::format("scene.ticks = 20\n[game]\ncommand = ['sh', 'walker.sh', '{}']\n"
                                   "keys = '2; 4 right; 3 right jump'\nparams.speed = 2\n{}\n",
                                   fault, more));
  }
};

}  // namespace hazumi::test
