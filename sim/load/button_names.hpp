#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/base/limits.hpp"
#include "sim/core/control/buttons.hpp"

namespace hazumi {

/// What the words of a timeline stand for. The six known buttons always come first.
class ButtonNames {
 public:
  /// Only those six and `dash`, as the built-in rules have.
  ButtonNames();

  /// For the user's own game: `declared` too, and any other name as it is met.
  /// With `has_keyboard`, a small letter is that key, and only a capital is short for one of the
  /// six.
  ButtonNames(const std::vector<std::string>& declared, bool has_keyboard);

  bool is_open() const { return open_; }
  bool is_full() const {
    return std::ssize(names_) - std::ssize(button_names) >= limits::buttons.most;
  }
  const std::vector<std::string>& all() const { return names_; }

  /// By its name in any case.
  std::optional<Button> find(std::string_view name) const;

  /// By its name or else its letter; or a new one; or an error that suggests the nearest.
  Button read(std::string_view word);

  /// The same without the letters.
  Button read_name(std::string_view name);

 private:
  std::vector<std::string> names_;
  bool open_ = false;
  bool has_keyboard_ = false;
};

}  // namespace hazumi
