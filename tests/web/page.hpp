#pragma once

#include "tests/support/check.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

/// A page that notes what happens to it by calling `note`.
struct Page : Sandbox {
  explicit Page(const std::string& html) {
    write("index.html",
          "<script>let log = '';"
          "const note = (...words) => log += (log && ' ') + words.join(':');</script>"
          "<canvas id=view width=40 height=20></canvas>" +
              html);
  }

  /// What it has noted by the last tick.
  std::string notes(const std::string& words) const {
    return ok("hazumi trace index.html --probe log " + words + " | tail -1 | cut -d, -f2-");
  }
};

}  // namespace hazumi::test
