#pragma once

#include "raster/stage/label.hpp"

namespace hazumi {

/// All the text of one frame. Each piece is posted with the place that it would like, and gets the
/// nearest that is free, so none covers another.
class Placards {
 public:
  /// Earlier kinds choose first. A tag follows something in the picture.
  enum class Kind : uint8_t { key, caption, note, fixture, tag };

  explicit Placards(Lettering& lettering) : lettering_(lettering) {}

  Lettering& lettering() const { return lettering_; }

  /// The point `anchor` of the label, from 0 to 1 each way, would be `at`. It stays `within`.
  void post(Label label, Kind kind, Vec2 at, Vec2 anchor, const Rect& within);

  /// Draws what has been posted, and forgets it. What has no room is left out.
  void pin_up(DisplayList& list);

  /// Whether that has happened to a caption or a note, or one was cut off.
  bool has_lost_text() const { return has_lost_text_; }

 private:
  struct Placard {
    Label label;
    Kind kind;
    Rect wanted;
    Rect within;
  };

  std::optional<Rect> free_place(const Placard& placard) const;

  Lettering& lettering_;
  std::vector<Placard> posted_;
  std::vector<Rect> taken_;
  bool has_lost_text_ = false;
};

}  // namespace hazumi
