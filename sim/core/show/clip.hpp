#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hazumi {

/// The clips that the controller picks by itself. An actor's list of clips starts with these.
enum class Role : uint8_t { stand, walk, jump, fall, land, attack, hurt, climb, slide, dash };

inline constexpr std::array<std::string_view, 10> role_names{
    "stand", "walk", "jump", "fall", "land", "attack", "hurt", "climb", "slide", "dash"};

/// A sprite animation, with any reversing already written out.
struct Clip {
  struct Frame {
    int cell = 0;
    int ticks = 1;

    bool operator==(const Frame&) const = default;
  };

  std::string name;
  std::vector<Frame> frames;  ///< empty for a clip from `land` on that the actor lacks
  bool loops = true;          ///< otherwise it holds its last frame
};

/// Where an actor is in its clips.
struct Playhead {
  int clip = 0;
  int frame = 0;
  int shown = 0;       ///< ticks for which this frame has been shown
  bool ended = false;  ///< the clip has played through, and holds its last frame
};

}  // namespace hazumi
