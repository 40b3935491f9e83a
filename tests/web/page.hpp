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

  /// The picture at tick 1 is what `code` draws with the context `c`, or with `box(color, x, y, w,
  /// h)`.
  void looks_like(const std::string& code) const {
    write("wanted.html",
          "<canvas id=view width=40 height=20></canvas><script>const c = view.getContext('2d');"
          "const box = (color, ...place) => { c.fillStyle = color; c.fillRect(...place) };" +
              code + "</script>");
    ok("hazumi render index.html --at 1 -o got.png && hazumi render wanted.html --at 1 -o "
       "wanted.png"
       " && hazumi diff wanted.png got.png");
  }
};

}  // namespace hazumi::test
