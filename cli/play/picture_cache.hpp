#pragma once

#include "cli/play/outbox.hpp"

namespace hazumi::cli::play {

/// The pictures of ticks that have been played. Going back in a guest means playing it again from
/// its start, and these are shown meanwhile.
class PictureCache {
 public:
  /// Once there are too many, those furthest from this tick go.
  void add(int tick, Message picture) {
    bytes_ += picture->size();
    if (const Message old = std::exchange(pictures_[tick], std::move(picture))) {
      bytes_ -= old->size();
    }
    while (bytes_ > most_bytes) {
      const auto last = std::prev(pictures_.end());
      erase(tick - pictures_.begin()->first > last->first - tick ? pictures_.begin() : last);
    }
  }

  /// The picture of this tick or of one just before it, or null.
  Message near(int tick) const {
    const auto after = pictures_.upper_bound(tick);
    if (after == pictures_.begin() || tick - std::prev(after)->first > most_ticks_away) {
      return nullptr;
    }
    return std::prev(after)->second;
  }

  void forget_after(int tick) {
    while (!pictures_.empty() && pictures_.rbegin()->first > tick) {
      erase(std::prev(pictures_.end()));
    }
  }

 private:
  static constexpr size_t most_bytes = size_t{256} << 20;
  static constexpr int most_ticks_away = 30;

  void erase(std::map<int, Message>::iterator picture) {
    bytes_ -= picture->second->size();
    pictures_.erase(picture);
  }

  std::map<int, Message> pictures_;
  size_t bytes_ = 0;
};

}  // namespace hazumi::cli::play
