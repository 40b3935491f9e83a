#include "sim/load/button_names.hpp"

#include "sim/base/error.hpp"
#include "sim/base/limits.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {

ButtonNames::ButtonNames() : names_(strings_of(button_names)) { names_.emplace_back(dash_button); }

ButtonNames::ButtonNames(const std::vector<std::string>& declared, bool has_keyboard)
    : names_(strings_of(button_names)), open_(true), has_keyboard_(has_keyboard) {
  for (const std::string& name : declared) read_name(name);
}

std::optional<Button> ButtonNames::find(std::string_view name) const {
  for (size_t i = 0; i < names_.size(); ++i) {
    if (same_in_any_case(name, names_[i])) return static_cast<Button>(i);
  }
  return std::nullopt;
}

Button ButtonNames::read(std::string_view word) {
  if (word.size() == 1 && !(has_keyboard_ ? word[0] >= 'a' : open_ && find(word))) {
    for (size_t i = 0; i < button_letters.size(); ++i) {
      if (same_in_any_case(word, button_letters.substr(i, 1))) return static_cast<Button>(i);
    }
  }
  return read_name(word);
}

Button ButtonNames::read_name(std::string_view name) {
  if (const auto button = find(name)) return *button;
  if (!open_ || !is_identifier(name)) {
    throw Error((open_ ? "a button cannot be called " : "unknown button ") + in_quotes(name),
                parse_number(name) ? "start each span on a new line, or after ';'"
                : open_            ? "use letters, digits and _"
                                   : suggest(name, names_));
  }
  limits::buttons.check(std::ssize(names_) + 1 - std::ssize(button_names));
  names_.emplace_back(name);
  return static_cast<Button>(names_.size() - 1);
}

}  // namespace hazumi
