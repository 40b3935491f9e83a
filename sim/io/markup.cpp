#include "sim/io/markup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

template <class Number, class Read>
Number read_attribute(const Markup& node, std::string_view attribute,
                      std::optional<Number> otherwise, const Read& read) {
  const std::string* text = node.find(attribute);
  if (text == nullptr && otherwise) return *otherwise;
  if (text == nullptr) {
    node.refuse(
        fmt::format("{} has no {}", node.name.empty() ? "this" : in_quotes(node.name), attribute));
  }
  try {
    return read(*text);
  } catch (const Error& error) {
    node.refuse(error.what());
  }
}

}  // namespace

void Markup::refuse(const std::string& cause, const std::string& hint) const {
  throw Error(place(), cause, hint);
}

const Markup* Markup::child(std::string_view child_name) const {
  const auto found = std::ranges::find(children, child_name, &Markup::name);
  return found == children.end() ? nullptr : &*found;
}

const std::vector<Markup>& Markup::items(std::string_view child_name) const {
  static const std::vector<Markup> none;
  const Markup* list = child(child_name);
  return list != nullptr ? list->children : none;
}

const std::string* Markup::find(std::string_view attribute) const {
  for (const auto& [key, value] : attributes) {
    if (key == attribute) return &value;
  }
  return nullptr;
}

std::string Markup::word(std::string_view attribute, std::string_view otherwise) const {
  const std::string* value = find(attribute);
  return value != nullptr ? *value : std::string(otherwise);
}

bool Markup::flag(std::string_view attribute, bool otherwise) const {
  const std::string* value = find(attribute);
  return value == nullptr ? otherwise : *value == "1" || *value == "true";
}

double Markup::number(std::string_view attribute, Range range,
                      std::optional<double> otherwise) const {
  return read_attribute(*this, attribute, otherwise, [&](const std::string& value) {
    return read_number(value, attribute, range);
  });
}

int Markup::integer(std::string_view attribute, Range range, std::optional<int> otherwise) const {
  return read_attribute(*this, attribute, otherwise, [&](const std::string& value) {
    return read_integer(value, attribute, range);
  });
}

MarkupDocument read_markup(LineReader& lines) {
  const Place start = read_text(lines);
  const std::string_view text = trim(*start.source);
  if (!text.starts_with('<') && !text.starts_with('{')) {
    throw Error(Place{lines.name()},
                text.empty() ? "the file is empty" : "this is neither XML nor a JSON object");
  }
  MarkupDocument document{
      std::make_unique<const std::string>(lines.name()), {}, text.starts_with('{')};
  document.root = (document.is_json ? parse_json : parse_xml)(start, document.file.get());
  return document;
}

}  // namespace hazumi
