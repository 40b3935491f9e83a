#pragma once

#include <string>
#include <string_view>

/// Users' text, made to stay text in the formats that hazumi writes.
namespace hazumi {

/// Quoted where needed. Text that a spreadsheet would run as a formula gets a leading apostrophe.
/// One that `starts_row` is also kept from passing for a comment, or a header with another
/// separator.
std::string csv_cell(std::string_view text, bool starts_row = false);

/// Takes that apostrophe off again.
std::string_view without_formula_guard(std::string_view cell);

/// With its quotes. It is also a valid TOML string, and safe inside an HTML script element.
std::string json_string(std::string_view text);

/// For an element or a quoted attribute, in XML, SVG or HTML.
std::string xml_text(std::string_view text);

/// For a paragraph or a cell of a table.
std::string markdown_text(std::string_view text);

/// One word for a POSIX shell.
std::string shell_word(std::string_view text);

/// The same for a path, which must not be taken for a flag.
inline std::string shell_path(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace hazumi
